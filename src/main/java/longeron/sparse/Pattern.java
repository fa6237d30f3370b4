package longeron.sparse;

import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import longeron.fault.InputException;
import longeron.fault.Option;
import longeron.math.Coordinates;

/** Where the matrices on a graph and their factors have entries. It is immutable, and serves many matrices. */
public final class Pattern {
    private final Numbering numbering;
    private final BlockLayout layout;
    private final Front root;

    private Pattern(Numbering numbering, Front root) {
        this.numbering = numbering;
        this.root = root;
        layout = new BlockLayout(numbering);
    }

    /**
     * Orders the unknowns and finds the shape of the factor, without allocating it.
     *
     * @param graph which nodes the matrices couple
     * @param coordinates of the nodes, which guide the ordering
     * @param width the number of unknowns of each node, which may be 0. Unknowns are numbered node by node
     */
    public static Pattern of(Graph graph, Coordinates coordinates, IntUnaryOperator width) {
        int[] firstUnknown = new int[graph.vertices() + 1];
        for (int node = 0; node < graph.vertices(); node++) {
            int count = width.applyAsInt(node);
            if (count < 0) {
                throw new IllegalArgumentException("width gives node " + node + " " + count + " unknowns");
            }
            firstUnknown[node + 1] = firstUnknown[node] + count;
        }
        int[] order = IntStream.range(0, graph.vertices())
                .filter(node -> firstUnknown[node + 1] > firstUnknown[node])
                .toArray();
        Dissection.Subtree tree = Dissection.arrange(graph, coordinates, order);
        Numbering numbering = new Numbering(graph, firstUnknown, order);
        return new Pattern(numbering, new Front(tree, numbering));
    }

    /** The number of unknowns. */
    int size() {
        return numbering.size();
    }

    /** The most memory that one matrix and its factorization take. */
    long bytes() {
        return Double.BYTES * ((long) layout.entries() + 2L * size()) + Multifrontal.mostBytes(root);
    }

    /** Throws {@link InputException} unless the heap has room for this many matrices with their factorizations. */
    public void requireMemory(int factorizations) {
        double needed = (double) factorizations * bytes();
        if (needed <= heapLeft()) {
            return;
        }
        System.gc(); // Garbage counts as used until it is collected.
        long left = heapLeft();
        if (needed > left) {
            throw new InputException("factoring " + size() + " unknowns needs about " + amount(needed)
                    + " of memory, but the Java heap allows "
                    + amount((double) Runtime.getRuntime().maxMemory())
                    + ", of which " + amount((double) left) + " is left. Use `solve " + Option.RELAX
                    + "`, which needs no matrix, "
                    + "or allow more with LONGERON_OPTS=-Xmx" + suggestedGibibytes(needed) + "g");
        }
    }

    /** A matrix of zeros. */
    public SymmetricMatrix newMatrix() {
        return new SymmetricMatrix(numbering, layout, root);
    }

    private static long heapUsed() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long heapLeft() {
        return Runtime.getRuntime().maxMemory() - heapUsed();
    }

    /** With a quarter to spare, for the results and for the collector to work in. */
    private static long suggestedGibibytes(double needed) {
        return (long) Math.ceil(1.25 * (needed + heapUsed()) / (1 << 30));
    }

    private static String amount(double bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
    }
}

package longeron.sparse;

/** A symmetric matrix with a block for each node and each bonded pair. One thread at a time may add to it. */
public final class SymmetricMatrix {
    /** The most unknowns that a node has. */
    static final int WIDTH = 3;

    private static final int BLOCK = WIDTH * WIDTH;

    private final Numbering numbering;
    private final Front root;
    /** Blocks by columns: for each vertex, one for each earlier neighbour and then its own. */
    private final double[] values;

    private final int[] firstBlock;

    SymmetricMatrix(Numbering numbering, Front root) {
        this.numbering = numbering;
        this.root = root;
        values = new double[Math.toIntExact(entries(numbering))];
        firstBlock = new int[numbering.vertices() + 1];
        for (int vertex = 0; vertex < numbering.vertices(); vertex++) {
            // No vertex is its own neighbour, so the search reports where it would stand among them.
            int earlier = -numbering.graph.edge(vertex, vertex) - 1 - numbering.graph.start(vertex);
            firstBlock[vertex + 1] = firstBlock[vertex] + earlier + 1;
        }
    }

    static long entries(Numbering numbering) {
        return BLOCK * ((long) numbering.vertices() + numbering.graph.start(numbering.vertices()) / 2);
    }

    /**
     * Adds to an entry and its mirror image, so give each pair once, in either order. The two unknowns must belong to
     * one node or to two that a bond joins.
     */
    public void add(int row, int column, double value) {
        int early = Math.min(numbering.slotOfUnknown[row], numbering.slotOfUnknown[column]);
        int late = Math.max(numbering.slotOfUnknown[row], numbering.slotOfUnknown[column]);
        int other = numbering.vertexOfSlot[early];
        int vertex = numbering.vertexOfSlot[late];
        int block = firstBlock[vertex + 1] - 1;
        if (other != vertex) {
            int edge = numbering.graph.edge(vertex, other);
            if (edge < 0) {
                throw new IllegalArgumentException("no bond joins row " + row + " and column " + column);
            }
            block = firstBlock[vertex] + edge - numbering.graph.start(vertex);
        }
        int within = WIDTH * (late - numbering.firstSlot[vertex]) + early - numbering.firstSlot[other];
        values[BLOCK * block + within] += value;
    }

    /**
     * Factors the matrix, which stays as it is.
     *
     * @param floors a positive number for each unknown, which replaces a pivot that is smaller in magnitude
     */
    public Ldl factor(double[] floors) {
        return new Ldl(numbering, Supernode.factor(root, this, numbering.toSlots(floors)));
    }

    /** Adds the entries in the columns of a front's pivots to that front. */
    void addTo(Front front, double[][] columns) {
        for (int vertex = front.firstVertex; vertex < front.endVertex; vertex++) {
            int column = front.row(numbering.firstSlot[vertex]);
            int blocks = firstBlock[vertex + 1] - firstBlock[vertex];
            for (int k = 0; k < blocks; k++) {
                int other = k == blocks - 1 ? vertex : numbering.graph.neighbour(numbering.graph.start(vertex) + k);
                int row = front.row(numbering.firstSlot[other]);
                for (int j = 0; j < numbering.width(vertex); j++) {
                    int source = BLOCK * (firstBlock[vertex] + k) + WIDTH * j;
                    int rows = other == vertex ? j + 1 : numbering.width(other);
                    for (int i = 0; i < rows; i++) {
                        columns[column + j][row + i] += values[source + i];
                    }
                }
            }
        }
    }
}

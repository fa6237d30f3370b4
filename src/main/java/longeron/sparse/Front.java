package longeron.sparse;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The shape of the dense matrix in which one separator is eliminated. Its rows are the border, which is the earlier
 * slots that the separator and the parts below it touch, and then the separator's own slots, the pivots.
 */
final class Front {
    /** The header of a column's array, and the references to it. */
    private static final int COLUMN_OVERHEAD = 32;

    /** A factor with fewer entries is done sooner than another thread wakes. */
    private static final long SHARED_ENTRIES = 1 << 17;

    final int firstVertex;
    final int endVertex;
    final int firstPivot;
    final int pivots;
    /** Slots, ascending. */
    final int[] border;
    /** The vertices of those slots. */
    private final int[] touched;

    /** For each row of the border, the row of the parent's front. */
    final int[] rowsInParent;

    final List<Front> children;
    /** The size of this front or of one below it, whichever is the largest. */
    final int largestFront;
    /** In the finished columns of this front and all below it. */
    final long entries;
    /** The most memory that they take while being computed, however the threads interleave. */
    final long peakBytes;

    Front(Dissection.Subtree subtree, Numbering numbering) {
        firstVertex = subtree.from();
        endVertex = subtree.to();
        firstPivot = numbering.firstSlot[firstVertex];
        pivots = numbering.firstSlot[endVertex] - firstPivot;
        Front[] built = new Front[subtree.children().size()];
        Workers.forEach(
                built.length,
                subtree.isLarge(),
                i -> built[i] = new Front(subtree.children().get(i), numbering));
        children = List.of(built);
        touched = findTouched(numbering.graph);
        border = numbering.slotsOf(touched);
        rowsInParent = new int[border.length];
        int largest = size();
        long below = 0;
        long complements = 0;
        long peakBelow = 0;
        for (Front child : children) {
            adopt(child);
            largest = Math.max(largest, child.largestFront);
            below += child.entries;
            complements += triangleBytes(child.border.length);
            peakBelow += child.peakBytes;
        }
        largestFront = largest;
        entries = ownEntries() + below;
        // The children's complements are let go before the front's own columns are copied out.
        long atWork = triangleBytes(size()) + Math.max(complements, Double.BYTES * ownEntries());
        peakBytes = Math.max(peakBelow, Double.BYTES * below + atWork);
    }

    int size() {
        return border.length + pivots;
    }

    /** The entries of this front's own columns, and those of the children before the given one. */
    long entriesBeforeChild(int index) {
        return ownEntries() + (index == 0 ? 0 : children.get(0).entries);
    }

    private long ownEntries() {
        return Trapezoid.entries(border.length, size());
    }

    int row(int slot) {
        return slot >= firstPivot ? border.length + slot - firstPivot : Arrays.binarySearch(border, slot);
    }

    /** Runs an action for the index of each child, side by side if they are large. */
    void forEachChild(IntConsumer action) {
        Workers.forEach(children.size(), entries > SHARED_ENTRIES, action);
    }

    /** The earlier vertices that this front's own or its children's borders touch, ascending. */
    private int[] findTouched(Graph graph) {
        int[] vertices = {};
        for (int vertex = firstVertex; vertex < endVertex; vertex++) {
            vertices = earlierOf(vertices, graph.neighbours(vertex));
        }
        for (Front child : children) {
            vertices = earlierOf(vertices, child.touched);
        }
        return vertices;
    }

    /** Merges two ascending lists of vertices, as far as they come before this front's own. */
    private int[] earlierOf(int[] some, int[] others) {
        int[] union = new int[some.length + others.length];
        int count = 0;
        for (int i = 0, j = 0; ; count++) {
            int one = i < some.length ? some[i] : firstVertex;
            int other = j < others.length ? others[j] : firstVertex;
            int least = Math.min(one, other);
            if (least >= firstVertex) {
                return Arrays.copyOf(union, count);
            }
            union[count] = least;
            i += one == least ? 1 : 0;
            j += other == least ? 1 : 0;
        }
    }

    /** Finds a child's rows here. Its border ascends as this one does, so one walk along both is enough. */
    private void adopt(Front child) {
        int row = 0;
        for (int i = 0; i < child.border.length; i++) {
            while (row < border.length && border[row] < child.border[i]) {
                row++;
            }
            child.rowsInParent[i] = row < border.length ? row : row(child.border[i]);
        }
    }

    /** The memory of a front with so many columns. */
    static long triangleBytes(long columns) {
        return columns * (columns + 1) / 2 * Double.BYTES + columns * COLUMN_OVERHEAD;
    }
}

package longeron.sparse;

import longeron.fault.Pulse;
import longeron.math.Mat3;
import longeron.math.Vec3;

/** A symmetric matrix with a block for each node and each edge of its graph. One thread at a time may add to it. */
public final class SymmetricMatrix {
    private final Numbering numbering;
    private final BlockLayout layout;
    private final Front root;
    private final double[] values;

    SymmetricMatrix(Numbering numbering, BlockLayout layout, Front root) {
        this.numbering = numbering;
        this.layout = layout;
        this.root = root;
        values = new double[layout.entries()];
    }

    /**
     * Adds to an entry and its mirror image, so give each pair once, in either order. The two unknowns must belong to
     * one node or to two that an edge joins.
     */
    public void add(int row, int column, double value) {
        int early = Math.min(numbering.slotOfUnknown[row], numbering.slotOfUnknown[column]);
        int late = Math.max(numbering.slotOfUnknown[row], numbering.slotOfUnknown[column]);
        int other = numbering.vertexOfSlot[early];
        int vertex = numbering.vertexOfSlot[late];
        int within = numbering.width(other) * (late - numbering.firstSlot[vertex]) + early - numbering.firstSlot[other];
        values[start(vertex, other, row, column) + within] += value;
    }

    /**
     * The same for all the entries between two nodes, or within one, that have one to three unknowns each.
     *
     * @param row the first unknown of one node, and {@code column} that of the other
     * @param block holds the entries in its first rows and columns
     */
    public void addBlock(int row, int column, Mat3 block) {
        int rowVertex = numbering.vertexOfSlot[numbering.slotOfUnknown[row]];
        int columnVertex = numbering.vertexOfSlot[numbering.slotOfUnknown[column]];
        int rows = numbering.width(rowVertex);
        int columns = numbering.width(columnVertex);
        int start = start(Math.max(rowVertex, columnVertex), Math.min(rowVertex, columnVertex), row, column);
        // A block below the diagonal is stored as its mirror image.
        int down = rowVertex > columnVertex ? columns : 1;
        int across = rowVertex > columnVertex ? 1 : rows;
        for (int i = 0; i < rows; i++) {
            Vec3 entries = block.row(i);
            for (int j = rowVertex == columnVertex ? i : 0; j < columns; j++) {
                values[start + down * i + across * j] += entries.get(j);
            }
        }
    }

    private int start(int vertex, int other, int row, int column) {
        int block = layout.find(vertex, other);
        if (block < 0) {
            throw new IllegalArgumentException("no edge joins row " + row + " and column " + column);
        }
        return layout.start(vertex, block);
    }

    /**
     * Factors the matrix, which stays as it is.
     *
     * @param floors a positive number for each unknown, which replaces a pivot that is smaller in magnitude
     */
    public Ldl factor(double[] floors) {
        return factor(floors, Pages.BITS);
    }

    Ldl factor(double[] floors, int pageBits) {
        Pulse.beat();
        return new Ldl(numbering, Multifrontal.factor(root, this, numbering.toSlots(floors), pageBits));
    }

    /** Adds the entries in the columns of a front's pivots to that front. */
    void addTo(Front front, double[][] columns) {
        for (int vertex = front.firstVertex; vertex < front.endVertex; vertex++) {
            int column = front.row(numbering.firstSlot[vertex]);
            for (int k = 0; k < layout.blocks(vertex); k++) {
                int other = layout.rowVertex(vertex, k);
                int row = front.row(numbering.firstSlot[other]);
                for (int j = 0; j < numbering.width(vertex); j++) {
                    int source = layout.start(vertex, k) + numbering.width(other) * j;
                    int rows = other == vertex ? j + 1 : numbering.width(other);
                    for (int i = 0; i < rows; i++) {
                        columns[column + j][row + i] += values[source + i];
                    }
                }
            }
        }
    }
}

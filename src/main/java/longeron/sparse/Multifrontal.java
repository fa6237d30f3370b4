package longeron.sparse;

import java.util.Arrays;

/** One factorization: each front gathers its children's Schur complements, and eliminates its pivots. */
final class Multifrontal {
    /** A finished subtree, and the columns of its border, which hold the Schur complement. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Eliminated(Supernode supernode, double[][] complement) {}

    private final SymmetricMatrix matrix;
    private final double[] floors;
    private final Pages pages;
    private final SpareColumns spare;

    private Multifrontal(Front root, SymmetricMatrix matrix, double[] floors, int pageBits) {
        this.matrix = matrix;
        this.floors = floors;
        pages = new Pages(root.entries, Trapezoid.longestStrip(root.largestFront), pageBits);
        spare = new SpareColumns(root.largestFront);
    }

    /** The floors go by slot. */
    static Supernode factor(Front root, SymmetricMatrix matrix, double[] floors, int pageBits) {
        return new Multifrontal(root, matrix, floors, pageBits).eliminate(root, 0).supernode;
    }

    /** The most memory that a factorization takes. */
    static long mostBytes(Front root) {
        return root.peakBytes
                + Pages.unwrittenBytes(root.entries, Workers.count())
                + SpareColumns.mostBytes(root.largestFront);
    }

    /** Columns are stored from an address on in the order of their slots, which is that of the backward pass. */
    private Eliminated eliminate(Front front, long address) {
        Eliminated[] below = new Eliminated[front.children.size()];
        front.forEachChild(i -> below[i] = eliminate(front.children.get(i), address + front.entriesBeforeChild(i)));
        double[][] columns = spare.take(front.size());
        matrix.addTo(front, columns);
        Supernode[] children = new Supernode[below.length];
        for (int i = 0; i < below.length; i++) {
            children[i] = below[i].supernode;
            move(below[i].complement, front.children.get(i).rowsInParent, columns);
        }
        int floored =
                Elimination.run(columns, Arrays.copyOfRange(floors, front.firstPivot, front.firstPivot + front.pivots));
        int border = front.border.length;
        Trapezoid finished = new Trapezoid(columns, border, pages, address);
        spare.giveBack(columns, border, columns.length);
        return new Eliminated(new Supernode(front, children, finished, floored), Arrays.copyOf(columns, border));
    }

    /** Adds a child's complement to its parent's front, and lets go of its columns. */
    private void move(double[][] complement, int[] rows, double[][] parent) {
        for (int j = 0; j < rows.length; j++) {
            Substitution.scatter(complement[j], j + 1, rows, parent[rows[j]]);
        }
        spare.giveBack(complement, 0, rows.length);
        Arrays.fill(complement, null);
    }
}

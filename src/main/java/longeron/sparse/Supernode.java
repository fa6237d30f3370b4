package longeron.sparse;

import java.util.Arrays;
import longeron.math.Vectors;

/** The factored columns of one front, and the supernodes below it. */
final class Supernode {
    private final Front front;
    private final Supernode[] children;
    private final Trapezoid columns;
    private final int floored;

    Supernode(Front front, Supernode[] children, Trapezoid columns, int floored) {
        this.front = front;
        this.children = children;
        this.columns = columns;
        this.floored = floored;
    }

    int flooredPivots() {
        int count = floored;
        for (Supernode child : children) {
            count += child.flooredPivots();
        }
        return count;
    }

    int negativePivots() {
        int count = 0;
        for (int j = front.border.length; j < columns.end; j++) {
            count += columns.pivot(j) < 0 ? 1 : 0;
        }
        for (Supernode child : children) {
            count += child.negativePivots();
        }
        return count;
    }

    /**
     * Applies (LD)⁻¹ to the slots of this subtree. What that adds to the border is returned and not written, because
     * siblings share a border and run side by side.
     */
    double[] forward(double[] x, boolean definite) {
        double[][] passed = new double[children.length][];
        // From last to first, so that the pass reads the pages backwards without a jump.
        int last = children.length - 1;
        front.forEachChild(i -> passed[last - i] = children[last - i].forward(x, definite));
        int border = front.border.length;
        double[] local = new double[columns.filledEnd()];
        System.arraycopy(x, front.firstPivot, local, border, front.pivots);
        for (int i = 0; i < children.length; i++) {
            int[] rows = children[i].front.rowsInParent;
            Substitution.scatter(passed[i], rows.length, rows, local);
        }
        Substitution.forward(columns, local);
        for (int j = border; j < columns.end; j++) {
            double pivot = columns.pivot(j);
            x[front.firstPivot + j - border] = local[j] / (definite ? Math.abs(pivot) : pivot);
        }
        return local;
    }

    /** Applies L⁻ᵀ to the slots of this subtree, once those of its border are final. */
    void backward(double[] x) {
        int border = front.border.length;
        double[] local = new double[columns.filledEnd()];
        for (int i = 0; i < border; i++) {
            local[i] = x[front.border[i]];
        }
        System.arraycopy(x, front.firstPivot, local, border, front.pivots);
        Substitution.backward(columns, local);
        System.arraycopy(local, border, x, front.firstPivot, front.pivots);
        front.forEachChild(i -> children[i].backward(x));
    }

    /**
     * The forward pass for {@code count} right-hand sides, which {@code x} holds as a row for each slot. A subtree where
     * all are zero is passed over, and returns no rows.
     */
    double[][] forward(double[][] x, int count) {
        double[][][] passed = new double[children.length][][];
        front.forEachChild(i -> passed[i] = children[i].forward(x, count));
        if (Arrays.stream(passed).allMatch(rows -> rows.length == 0) && isZero(x)) {
            return new double[0][];
        }
        int border = front.border.length;
        double[][] local = new double[columns.end][];
        System.arraycopy(x, front.firstPivot, local, border, front.pivots);
        for (int i = 0; i < children.length; i++) {
            mergeRows(passed[i], children[i].front.rowsInParent, local);
        }
        for (int i = 0; i < border; i++) {
            if (local[i] == null) {
                local[i] = new double[count];
            }
        }
        BlockSubstitution.forward(columns, local);
        for (int j = border; j < columns.end; j++) {
            double[] row = local[j];
            double pivot = columns.pivot(j);
            for (int k = 0; k < count; k++) {
                row[k] /= pivot;
            }
        }
        return local;
    }

    /** The backward pass for several right-hand sides. The front works on the rows of {@code x} in place. */
    void backward(double[][] x) {
        int border = front.border.length;
        double[][] local = new double[columns.end][];
        for (int i = 0; i < border; i++) {
            local[i] = x[front.border[i]];
        }
        System.arraycopy(x, front.firstPivot, local, border, front.pivots);
        BlockSubstitution.backward(columns, local);
        front.forEachChild(i -> children[i].backward(x));
    }

    private boolean isZero(double[][] x) {
        for (int slot = front.firstPivot; slot < front.firstPivot + front.pivots; slot++) {
            for (double value : x[slot]) {
                if (value != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds a child's border rows to its parent's. Where the parent has no row yet, it takes the child's array. */
    private static void mergeRows(double[][] child, int[] rows, double[][] parent) {
        for (int i = 0; i < Math.min(rows.length, child.length); i++) {
            if (parent[rows[i]] == null) {
                parent[rows[i]] = child[i];
            } else {
                Vectors.addTo(parent[rows[i]], 1, child[i]);
            }
        }
    }
}

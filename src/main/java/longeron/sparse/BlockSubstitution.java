package longeron.sparse;

/**
 * Triangular solves for many right-hand sides, with the columns of one front. Row i of X holds
 * entry i of every right-hand side, so each entry of L is read once, and the inner loop vectorizes in both passes.
 */
final class BlockSubstitution {
    /** So many target rows stay in the first-level cache while the sources pass. */
    private static final int TILE = 12;

    private BlockSubstitution() {}

    /** X ← L⁻¹X. */
    static void forward(Trapezoid columns, double[][] x) {
        for (int j = columns.filledEnd() - 4; j >= columns.first; j -= 4) {
            boolean full = j + 4 <= columns.end;
            for (int source = Math.min(j + 4, columns.end) - 1; source >= j; source--) {
                subtractColumn(columns, source, full ? j : 0, x);
            }
            if (full) {
                forwardStrip(columns.page(j), columns.start(j), j, x);
            }
        }
    }

    /** X ← L⁻ᵀX. */
    static void backward(Trapezoid columns, double[][] x) {
        double[][] pages = new double[TILE][];
        int[] starts = new int[TILE];
        for (int from = columns.first; from < columns.end; from += TILE) {
            int to = Math.min(columns.end, from + TILE);
            int shared = from / 4 * 4;
            for (int j = from; j < to; j++) {
                pages[j - from] = columns.page(j);
                starts[j - from] = columns.start(j);
            }
            for (int i = 0; i < shared; i += 4) {
                for (int j = from; j < to; j++) {
                    subtractRows(pages[j - from], starts[j - from], i, x, x[j]);
                }
            }
            for (int j = from; j < to; j++) {
                finishRow(pages[j - from], starts[j - from], shared, j, x);
            }
        }
    }

    /** Subtracts four rows from j on, times their columns, from all the rows before them. */
    private static void forwardStrip(double[] page, int start, int j, double[][] x) {
        for (int i = 0; i < j; i++) {
            int at = start + 4 * i;
            subtractFour(x, j, page[at], page[at + 1], page[at + 2], page[at + 3], x[i]);
        }
    }

    /** Subtracts the rows {@code [from, j)}, times the entries of column j, from row j. */
    private static void finishRow(double[] page, int start, int from, int j, double[][] x) {
        int i = from;
        for (; i + 4 <= j; i += 4) {
            subtractRows(page, start, i, x, x[j]);
        }
        for (; i < j; i++) {
            Substitution.subtract(x[i], page[start + 4 * i], x[j], x[j].length);
        }
    }

    /** Subtracts row j, times the entries of column j, from the rows {@code [from, j)}. */
    private static void subtractColumn(Trapezoid columns, int j, int from, double[][] x) {
        double[] page = columns.page(j);
        int start = columns.start(j);
        for (int i = from; i < j; i++) {
            Substitution.subtract(x[j], page[start + 4 * i], x[i], x[i].length);
        }
    }

    /** Subtracts four consecutive rows, times their entries in one column, from a target row. */
    private static void subtractRows(double[] page, int start, int row, double[][] x, double[] target) {
        int at = start + 4 * row;
        subtractFour(x, row, page[at], page[at + 4], page[at + 8], page[at + 12], target);
    }

    /** Subtracts multiples of four consecutive rows from a target row. */
    private static void subtractFour(double[][] x, int row, double a, double b, double c, double d, double[] target) {
        double[] rowA = x[row];
        double[] rowB = x[row + 1];
        double[] rowC = x[row + 2];
        double[] rowD = x[row + 3];
        for (int k = 0; k < target.length; k++) {
            target[k] -= rowA[k] * a + rowB[k] * b + rowC[k] * c + rowD[k] * d;
        }
    }
}

package longeron.sparse;

/** Eliminates the last columns of a dense front, in which column j holds rows 0 to j. */
final class Elimination {
    /** This many source columns and as many target columns stay in the second-level cache together. */
    private static final int PANEL = 32;

    /** An update with fewer multiplications is done sooner than another thread wakes. */
    private static final long SHARED_WORK = 4_000_000;

    private final double[][] columns;
    private final double[] floors;
    private final int border;
    private int floored;

    private Elimination(double[][] columns, double[] floors) {
        this.columns = columns;
        this.floors = floors;
        border = columns.length - floors.length;
    }

    /** Eliminates a column for each floor, leaves the Schur complement in the rest, and counts the floors it used. */
    static int run(double[][] columns, double[] floors) {
        Elimination elimination = new Elimination(columns, floors);
        if (floors.length > 0) {
            elimination.factor(elimination.border, columns.length);
            elimination.update(0, elimination.border, columns.length);
        }
        return elimination.floored;
    }

    /** Halving puts nearly all the work into large updates. */
    private void factor(int from, int to) {
        int count = to - from;
        if (count == 1) {
            divideByPivot(from);
            return;
        }
        int middle = to - (count <= 4 ? count / 2 : (count + 4) / 8 * 4);
        factor(middle, to);
        update(from, middle, to);
        factor(from, middle);
    }

    private void divideByPivot(int j) {
        double[] column = columns[j];
        if (Math.abs(column[j]) < floors[j - border]) {
            column[j] = floors[j - border];
            floored++;
        }
        double pivot = column[j];
        for (int i = 0; i < j; i++) {
            column[i] /= pivot;
        }
    }

    /** Subtracts l d lᵀ of each finished column in {@code [middle, to)} from the columns {@code [from, middle)}. */
    private void update(int from, int middle, int to) {
        int panels = (middle - from + PANEL - 1) / PANEL;
        long work = (long) (middle - from) * (to - middle) * (from + middle) / 2;
        Workers.forEach(panels, work > SHARED_WORK, panel -> {
            int end = middle - panel * PANEL;
            for (int source = middle; source < to; source += PANEL) {
                updatePanel(Math.max(from, end - PANEL), end, source, Math.min(to, source + PANEL));
            }
        });
    }

    private void updatePanel(int from, int to, int firstSource, int endSource) {
        int source = firstSource;
        for (; source + 3 < endSource; source += 4) {
            for (int j = from; j < to; j++) {
                subtractFour(source, j);
            }
        }
        for (; source < endSource; source++) {
            for (int j = from; j < to; j++) {
                subtractOne(source, j);
            }
        }
    }

    private void subtractOne(int source, int j) {
        double[] l = columns[source];
        Substitution.subtract(l, l[j] * l[source], columns[j], j + 1);
    }

    /**
     * Most of a factorization's time passes here. The compiler does not vectorize a longer loop body, and Math.fma
     * crawls on processors that lack it.
     */
    private void subtractFour(int source, int j) {
        double[] a = columns[source];
        double[] b = columns[source + 1];
        double[] c = columns[source + 2];
        double[] d = columns[source + 3];
        double[] target = columns[j];
        double timesA = a[j] * a[source];
        double timesB = b[j] * b[source + 1];
        double timesC = c[j] * c[source + 2];
        double timesD = d[j] * d[source + 3];
        for (int i = 0; i < target.length; i++) {
            target[i] -= a[i] * timesA + b[i] * timesB + c[i] * timesC + d[i] * timesD;
        }
    }
}

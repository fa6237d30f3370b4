package longeron.sparse;

/**
 * Lends the arrays in which fronts are eliminated. Each column is an array of its own, since the compiler vectorizes only
 * loops that use one index throughout. Those that come back are lent again while the cache still holds them.
 */
final class SpareColumns {
    /** A longer column takes so much work that its allocation does not count. */
    private static final int LONGEST = 1024;

    private static final int KEPT_OF_EACH_LENGTH = 8;

    private static final double[] ZEROS = new double[LONGEST];

    /** By column: a stack of arrays that are not in use. */
    private final double[][][] spare;

    private final int[] counts;

    SpareColumns(int largestFront) {
        counts = new int[Math.min(largestFront, LONGEST)];
        spare = new double[counts.length][KEPT_OF_EACH_LENGTH][];
    }

    /** The most that the arrays which are not in use can take. */
    static long mostBytes(int largestFront) {
        return KEPT_OF_EACH_LENGTH * Front.triangleBytes(Math.min(largestFront, LONGEST));
    }

    /** A front of zeros, in which column j holds rows 0 to j. */
    double[][] take(int size) {
        double[][] columns = takeSpare(size);
        for (int j = 0; j < size; j++) {
            if (columns[j] == null) {
                columns[j] = new double[j + 1];
            } else {
                System.arraycopy(ZEROS, 0, columns[j], 0, j + 1);
            }
        }
        return columns;
    }

    /** Takes back the columns {@code [from, to)} of a front. */
    synchronized void giveBack(double[][] columns, int from, int to) {
        for (int j = from; j < Math.min(to, counts.length); j++) {
            if (counts[j] < KEPT_OF_EACH_LENGTH) {
                spare[j][counts[j]++] = columns[j];
            }
        }
    }

    private synchronized double[][] takeSpare(int size) {
        double[][] columns = new double[size][];
        for (int j = 0; j < Math.min(size, counts.length); j++) {
            if (counts[j] > 0) {
                columns[j] = spare[j][--counts[j]];
            }
        }
        return columns;
    }
}

package longeron.sparse;

/**
 * The finished columns of one front, from {@link #first} to {@link #end}. Column j holds rows 0 to j of L, with the entry
 * of D in place of the final 1.
 *
 * <p>They are kept in strips of {@link #WIDTH} columns, each row by row and filled up with zeros. So a solve reads one
 * unbroken stream, which the processor fetches ahead. Separate columns are too short for that.
 */
final class Trapezoid {
    /** The columns of a strip, and so the distance between the entries of a column. */
    static final int WIDTH = 4;

    final int first;
    final int end;

    private final Pages pages;
    private final long address;
    /** The entries of D once more, where they are quick to reach. */
    private final double[] pivots;

    /** Copies the columns of a front's pivots into the pages, from an address on. */
    Trapezoid(double[][] columns, int first, Pages pages, long address) {
        this.first = first;
        end = columns.length;
        this.pages = pages;
        this.address = address;
        pivots = new double[end - first];
        for (int j = first; j < end; j++) {
            pivots[j - first] = columns[j][j];
            spread(columns[j], pages.open(addressOfStrip(j)), start(j));
        }
    }

    /** The entries that the strips of these columns take. */
    static long entries(int first, int end) {
        int strips = (end - first + WIDTH - 1) / WIDTH;
        // Each has WIDTH more rows than the one before.
        return (long) WIDTH * strips * (first + WIDTH / 2 * (strips + 1));
    }

    /** The most entries that one strip takes in a front of this size. */
    static int longestStrip(int size) {
        return WIDTH * (size + WIDTH);
    }

    /** Where the last strip ends, with the columns of zeros that fill it up. */
    int filledEnd() {
        return end + Math.floorMod(first - end, WIDTH);
    }

    /** The array that holds a column. */
    double[] page(int column) {
        return pages.page(addressOfStrip(column));
    }

    /** Where in its array a column has row 0. */
    int start(int column) {
        return pages.start(addressOfStrip(column)) + withinStrip(column);
    }

    double pivot(int column) {
        return pivots[column - first];
    }

    private int withinStrip(int column) {
        return (column - first) % WIDTH;
    }

    private long addressOfStrip(int column) {
        return address + entries(first, column - withinStrip(column));
    }

    private static void spread(double[] column, double[] page, int start) {
        for (int i = 0; i < column.length; i++) {
            page[start + WIDTH * i] = column[i];
        }
    }
}

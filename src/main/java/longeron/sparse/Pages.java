package longeron.sparse;

/**
 * The entries of a factor, one after another in a few large arrays. A solve then streams through memory, and the garbage
 * collector has nothing to copy. A page is allocated when it is first written.
 */
final class Pages {
    /** Of the addresses in a page. It takes 8 MB, and the launcher puts so large an array straight among the old ones. */
    static final int BITS = 20;

    private final long entries;
    private final int longestStrip;
    private final int bits;
    private final double[][] pages;
    private final Object[] locks;

    Pages(long entries, int longestStrip, int bits) {
        this.entries = entries;
        this.longestStrip = longestStrip;
        this.bits = bits;
        pages = new double[(int) (entries >> bits) + 1][];
        locks = new Object[pages.length];
        for (int i = 0; i < locks.length; i++) {
            locks[i] = new Object();
        }
    }

    /** The most that can be allocated but still unwritten, if so many threads write. */
    static long unwrittenBytes(long entries, int threads) {
        return Double.BYTES * Math.min(entries, (long) threads << BITS);
    }

    /** The array that is to hold the strip at an address. Threads may write strips that do not overlap. */
    double[] open(long address) {
        int index = (int) (address >> bits);
        synchronized (locks[index]) {
            if (pages[index] == null) {
                // A page runs on past its last address, so that no strip is split.
                long left = entries - ((long) index << bits);
                pages[index] = new double[(int) Math.min(left, (1L << bits) + longestStrip)];
            }
            return pages[index];
        }
    }

    /** The array that holds the strip at an address. */
    double[] page(long address) {
        return pages[(int) (address >> bits)];
    }

    /** Where in its page that strip starts. */
    int start(long address) {
        return (int) address & ((1 << bits) - 1);
    }
}

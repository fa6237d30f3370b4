package longeron.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalLong;

/**
 * The ids of a list of rows, and the way back from an id to its row. An id is text: {@code 7} and {@code 007} differ.
 *
 * <p>Ids that count up by one, as those of most large structures do, take no storage. Any others share one pool of
 * letters and a hash table with linear probing.
 */
public final class Ids implements Serializable {
    /** Every whole number of this many digits fits a long. */
    private static final int MOST_DIGITS = 18;
    /** 2⁶⁴ over the golden ratio, which spreads keys evenly over the high bits of a product. */
    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    private int size;
    private boolean counting = true;
    private long first;

    private char[] pool = {};
    /** Id i lies in the pool from starts[i] up to starts[i + 1]. */
    private int[] starts = {0};
    /** An id's key in the high half and its row plus 1 in the low, or 0 where empty. The length is a power of two. */
    private long[] slots = new long[16];

    public Ids() {}

    public int size() {
        return size;
    }

    public String get(int row) {
        Objects.checkIndex(row, size);
        return counting ? Long.toString(first + row) : new String(pool, starts[row], starts[row + 1] - starts[row]);
    }

    /** The first id, if the ids are whole numbers that count up from it by one. */
    public OptionalLong countsFrom() {
        return counting ? OptionalLong.of(first) : OptionalLong.empty();
    }

    /** The first row with this id, or -1 if there is none. */
    public int indexOf(CharSequence id) {
        if (counting) {
            long row = wholeNumber(id) - first;
            return row >= 0 && row < size ? (int) row : -1;
        }
        return rowIn(slots[slotOf(id, key(id))]);
    }

    /** For the builder only. Appends an id, and returns the earlier row that has it too, or -1. */
    public int add(CharSequence id) {
        if (counting) {
            long number = wholeNumber(id);
            if (number >= 0 && (size == 0 || number == first + size)) {
                first = number - size++;
                return -1;
            }
            stopCounting();
        }
        if (size >= slots.length / 3 * 2) {
            growTable();
        }
        int key = key(id);
        int slot = slotOf(id, key);
        int earlier = rowIn(slots[slot]);
        store(id);
        if (earlier < 0) {
            slots[slot] = ((long) key << 32) | size;
        }
        return earlier;
    }

    /** The row of an id, which is appended if it is new. Never call it on the ids of a built model. */
    public int intern(CharSequence id) {
        int row = indexOf(id);
        if (row >= 0) {
            return row;
        }
        add(id);
        return size - 1;
    }

    /** For the builder only. Frees the room that was kept for more ids. */
    public void trim() {
        if (!counting) {
            pool = Arrays.copyOf(pool, starts[size]);
            starts = Arrays.copyOf(starts, size + 1);
        }
    }

    private void stopCounting() {
        int counted = size;
        counting = false;
        size = 0;
        for (int row = 0; row < counted; row++) {
            add(Long.toString(first + row));
        }
    }

    private void store(CharSequence id) {
        int start = starts[size];
        int end = Math.addExact(start, id.length());
        if (end > pool.length) {
            pool = Arrays.copyOf(pool, NumberColumn.roomFor(end));
        }
        for (int i = start; i < end; i++) {
            pool[i] = id.charAt(i - start);
        }
        if (++size == starts.length) {
            starts = Arrays.copyOf(starts, NumberColumn.roomFor(size));
        }
        starts[size] = end;
    }

    private void growTable() {
        long[] entries = slots;
        slots = new long[2 * entries.length];
        for (long entry : entries) {
            if (entry != 0) {
                int slot = home(keyIn(entry));
                while (slots[slot] != 0) {
                    slot = next(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    /** The slot that holds this id, or the empty one where it belongs. */
    private int slotOf(CharSequence id, int key) {
        for (int slot = home(key); ; slot = next(slot)) {
            long entry = slots[slot];
            if (entry == 0 || (keyIn(entry) == key && (key >= 0 || matches(rowIn(entry), id)))) {
                return slot;
            }
        }
    }

    private int home(int key) {
        return (int) ((key * SCRAMBLE) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private static int keyIn(long entry) {
        return (int) (entry >> 32);
    }

    private static int rowIn(long entry) {
        return (int) entry - 1;
    }

    /** A number that fits an int is its own key, and is found with no look at the pool. Others hash below zero. */
    private static int key(CharSequence id) {
        long number = wholeNumber(id);
        if (number >= 0 && number <= Integer.MAX_VALUE) {
            return (int) number;
        }
        long hash = 0;
        for (int i = 0; i < id.length(); i++) {
            hash = (Long.rotateLeft(hash, 23) ^ id.charAt(i)) * SCRAMBLE;
        }
        return (int) (hash >> 32) | Integer.MIN_VALUE;
    }

    private boolean matches(int row, CharSequence id) {
        int start = starts[row];
        if (starts[row + 1] - start != id.length()) {
            return false;
        }
        for (int i = 0; i < id.length(); i++) {
            if (pool[start + i] != id.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The number that would print as exactly this text, or -1. */
    private static long wholeNumber(CharSequence id) {
        int length = id.length();
        if (length == 0 || length > MOST_DIGITS) {
            return -1;
        }
        long number = 0;
        for (int i = 0; i < length; i++) {
            int digit = id.charAt(i) - '0';
            if (digit < 0 || digit > 9 || (i > 0 && number == 0)) {
                return -1;
            }
            number = 10 * number + digit;
        }
        return number;
    }
}

package longeron.format.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import longeron.format.text.Cell;

/** The cells of one row. They serve row after row, so that a table is read with no object per row. */
final class Row {
    /** As many as a spreadsheet has. */
    private static final int MOST_COLUMNS = 16_384;

    /** What is wrong with the cells of a sheet that hold no usable value, by column. */
    final Map<Integer, String> flaws = new HashMap<>();

    int line;
    /** One past the last cell with something in it. */
    int width;
    /** How many cells have something in them. */
    int filled;
    /** The index of the first of those. */
    int first;
    /** Whether that one stood in quotes. */
    boolean quoted;

    private Cell[] cells = {};

    Cell cell(int index) {
        if (index >= cells.length) {
            int known = cells.length;
            cells = Arrays.copyOf(cells, 2 * index + 8);
            for (int i = known; i < cells.length; i++) {
                cells[i] = new Cell();
            }
        }
        return cells[index];
    }

    /** Sets a cell, less its padding unless it is quoted. Cells come from left to right. */
    void set(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        int from = offset;
        int to = offset + length;
        while (!inQuotes && from < to && Cell.isPadding(buffer[from])) {
            from++;
        }
        while (!inQuotes && from < to && Cell.isPadding(buffer[to - 1])) {
            to--;
        }
        if (from < to) {
            if (filled++ == 0) {
                first = index;
                quoted = inQuotes;
            }
            width = Math.min(index, MOST_COLUMNS) + 1;
            cell(width - 1).set(buffer, from, to);
        }
    }

    void clear() {
        for (int i = 0; i < width; i++) {
            cells[i].clear();
        }
        flaws.clear();
        width = 0;
        filled = 0;
    }

    /** Whether any cell starts as a number does. */
    boolean hasFigures() {
        for (int i = first; i < width; i++) {
            if (startsAsNumber(cells[i])) {
                return true;
            }
        }
        return false;
    }

    static boolean startsAsNumber(CharSequence text) {
        for (int i = 0; i < Math.min(3, text.length()); i++) {
            char letter = text.charAt(i);
            if (letter >= '0' && letter <= '9') {
                return true;
            }
            if ("+-−.,".indexOf(letter) < 0) {
                break;
            }
        }
        return false;
    }

    /** Whether it is a line drawn with dashes or the like. */
    boolean isRule() {
        for (int i = first; i < width; i++) {
            for (int at = 0; at < cells[i].length(); at++) {
                if ("-=_*:+ ".indexOf(cells[i].charAt(at)) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean holds(List<String> texts) {
        boolean same = texts.size() == width;
        for (int i = 0; same && i < width; i++) {
            same = texts.get(i).contentEquals(cells[i]);
        }
        return same;
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            texts.add(cells[i].toString());
        }
        return texts;
    }
}

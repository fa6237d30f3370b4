package longeron.format.text;

import java.util.Objects;
import tools.jackson.core.io.NumberInput;

/** The text of one value. Its buffer serves row after row, so that reading a table makes no string per value. */
public final class Cell implements CharSequence {
    private char[] letters = new char[32];
    private int length;

    public static Cell of(String text) {
        Cell cell = new Cell();
        cell.set(text);
        return cell;
    }

    public void set(String text) {
        resize(text.length());
        text.getChars(0, length, letters, 0);
    }

    public void set(char[] source, int from, int to) {
        resize(to - from);
        System.arraycopy(source, from, letters, 0, length);
    }

    public void clear() {
        length = 0;
    }

    public void truncate(int newLength) {
        length = Objects.checkIndex(newLength, length + 1);
    }

    void dropFirst() {
        System.arraycopy(letters, 1, letters, 0, --length);
    }

    /** The value as a decimal number, or NaN if it is none. */
    public double number() {
        // The parser alone would also take Java's own spellings, such as 1d and 0x1p3.
        return isNumberFrom(0) ? NumberInput.parseDouble(letters, 0, length, true) : Double.NaN;
    }

    /** A real as Fortran reads it, or NaN. Its exponent follows an E, a D or just its own sign: .7E1, .7d1, 70.-1. */
    public static double fortranReal(String text) {
        String plain = text.replace('D', 'E').replace('d', 'E').replace('e', 'E');
        int sign = Math.max(plain.lastIndexOf('+'), plain.lastIndexOf('-'));
        if (sign > 0 && plain.charAt(sign - 1) != 'E') {
            plain = plain.substring(0, sign) + 'E' + plain.substring(sign);
        }
        return of(plain).number();
    }

    /** Whether the text from an index on is a decimal number, with or without a sign, a point and an exponent. */
    public static boolean isNumber(CharSequence text, int from) {
        return (text instanceof Cell cell ? cell : of(text.toString())).isNumberFrom(from);
    }

    private boolean isNumberFrom(int from) {
        int start = afterSign(from);
        int at = afterDigits(start);
        int digits = at - start;
        if (at < length && letters[at] == '.') {
            start = at + 1;
            at = afterDigits(start);
            digits += at - start;
        }
        if (digits > 0 && at < length && (letters[at] == 'e' || letters[at] == 'E')) {
            start = afterSign(at + 1);
            at = afterDigits(start);
            digits = at - start;
        }
        return digits > 0 && at == length;
    }

    /** Spaces and tabs, and the unseen letters that come with pasted text and joined files. */
    public static boolean isPadding(char letter) {
        return letter <= ' ' || letter == 0xA0 || letter == 0x200B || letter == 0x3000 || letter == 0xFEFF;
    }

    private int afterSign(int at) {
        return at < length && (letters[at] == '-' || letters[at] == '+') ? at + 1 : at;
    }

    private int afterDigits(int from) {
        int at = from;
        while (at < length && letters[at] >= '0' && letters[at] <= '9') {
            at++;
        }
        return at;
    }

    private void resize(int newLength) {
        if (newLength > letters.length) {
            letters = new char[2 * newLength];
        }
        length = newLength;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return letters[Objects.checkIndex(index, length)];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(letters, 0, length);
    }
}

package longeron.sparse;

/** Triangular solves with the strips of one front. The vector runs on in zeros to the end of the last strip. */
final class Substitution {
    private Substitution() {}

    /** x ← L⁻¹x. */
    static void forward(Trapezoid columns, double[] x) {
        for (int j = columns.filledEnd() - 4; j >= columns.first; j -= 4) {
            forwardStrip(columns.page(j), columns.start(j), j, x);
        }
    }

    /** x ← L⁻ᵀx. */
    static void backward(Trapezoid columns, double[] x) {
        for (int j = columns.first; j < columns.end; j += 4) {
            backwardStrip(columns.page(j), columns.start(j), j, x);
        }
    }

    /** Subtracts a multiple of the first {@code count} entries of one vector from another. */
    static void subtract(double[] source, double factor, double[] target, int count) {
        for (int i = 0; i < count; i++) {
            target[i] -= source[i] * factor;
        }
    }

    /** Adds the first {@code count} entries of a vector to the given rows of another. */
    static void scatter(double[] source, int count, int[] rows, double[] target) {
        for (int i = 0; i < count; i++) {
            target[rows[i]] += source[i];
        }
    }

    /** The forward pass takes the strips from last to first, and so their rows too. */
    private static void forwardStrip(double[] l, int start, int j, double[] x) {
        int corner = start + 4 * j;
        double xd = x[j + 3];
        double xc = x[j + 2] - l[corner + 11] * xd;
        double xb = x[j + 1] - l[corner + 7] * xd - l[corner + 6] * xc;
        double xa = x[j] - l[corner + 3] * xd - l[corner + 2] * xc - l[corner + 1] * xb;
        x[j + 2] = xc;
        x[j + 1] = xb;
        x[j] = xa;
        int row = j;
        for (int at = corner - 4; at >= start; at -= 4) {
            x[--row] -= l[at] * xa + l[at + 1] * xb + l[at + 2] * xc + l[at + 3] * xd;
        }
    }

    /** The compiler may not reorder a sum, so four independent sums are what keeps the processor busy. */
    private static void backwardStrip(double[] l, int start, int j, double[] x) {
        double sumA = 0;
        double sumB = 0;
        double sumC = 0;
        double sumD = 0;
        for (int i = 0; i < j; i++) {
            int at = start + 4 * i;
            sumA += l[at] * x[i];
            sumB += l[at + 1] * x[i];
            sumC += l[at + 2] * x[i];
            sumD += l[at + 3] * x[i];
        }
        int corner = start + 4 * j;
        x[j] -= sumA;
        x[j + 1] -= sumB + l[corner + 1] * x[j];
        x[j + 2] -= sumC + l[corner + 2] * x[j] + l[corner + 6] * x[j + 1];
        x[j + 3] -= sumD + l[corner + 3] * x[j] + l[corner + 7] * x[j + 1] + l[corner + 11] * x[j + 2];
    }
}

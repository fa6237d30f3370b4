package longeron.sparse;

/** Triangular solves with the columns of one front from {@code first} on, four columns to a pass over the vector. */
final class Substitution {
    private Substitution() {}

    /** x ← L⁻¹x. */
    static void forward(double[][] columns, int first, double[] x) {
        int end = columns.length;
        for (; end - 4 >= first; end -= 4) {
            forwardFour(columns, end - 4, x);
        }
        for (int j = end - 1; j >= first; j--) {
            subtract(columns[j], x[j], x, j);
        }
    }

    /** x ← L⁻ᵀx. */
    static void backward(double[][] columns, int first, double[] x) {
        int j = first;
        for (; j + 4 <= columns.length; j += 4) {
            backwardFour(columns, j, x);
        }
        for (; j < columns.length; j++) {
            double[] column = columns[j];
            double sum = 0;
            for (int i = 0; i < j; i++) {
                sum += column[i] * x[i];
            }
            x[j] -= sum;
        }
    }

    /** Subtracts a multiple of the first {@code count} entries of one vector from another. */
    static void subtract(double[] source, double factor, double[] target, int count) {
        for (int i = 0; i < count; i++) {
            target[i] -= source[i] * factor;
        }
    }

    private static void forwardFour(double[][] columns, int j, double[] x) {
        double[] a = columns[j];
        double[] b = columns[j + 1];
        double[] c = columns[j + 2];
        double[] d = columns[j + 3];
        double xd = x[j + 3];
        double xc = x[j + 2] - d[j + 2] * xd;
        double xb = x[j + 1] - d[j + 1] * xd - c[j + 1] * xc;
        double xa = x[j] - d[j] * xd - c[j] * xc - b[j] * xb;
        x[j + 2] = xc;
        x[j + 1] = xb;
        x[j] = xa;
        for (int i = 0; i < j; i++) {
            x[i] -= a[i] * xa + b[i] * xb + c[i] * xc + d[i] * xd;
        }
    }

    /** The compiler may not reorder a sum, so four independent sums are what keeps the processor busy. */
    private static void backwardFour(double[][] columns, int j, double[] x) {
        double[] a = columns[j];
        double[] b = columns[j + 1];
        double[] c = columns[j + 2];
        double[] d = columns[j + 3];
        double sumA = 0;
        double sumB = 0;
        double sumC = 0;
        double sumD = 0;
        for (int i = 0; i < j; i++) {
            sumA += a[i] * x[i];
            sumB += b[i] * x[i];
            sumC += c[i] * x[i];
            sumD += d[i] * x[i];
        }
        x[j] -= sumA;
        x[j + 1] -= sumB + b[j] * x[j];
        x[j + 2] -= sumC + c[j] * x[j] + c[j + 1] * x[j + 1];
        x[j + 3] -= sumD + d[j] * x[j] + d[j + 1] * x[j + 1] + d[j + 2] * x[j + 2];
    }
}

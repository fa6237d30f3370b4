package longeron.format.plot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** An axis fitted to its data, from one round number to another. */
final class Scale {
    private static final int INTERVALS = 6;

    /** Values that differ by less than this share of their size are drawn as one level. */
    private static final double FLAT = 1e-6;

    record Tick(double share, String label) {}

    private final Axis axis;
    private final BigDecimal step;
    private final long first;
    private final long last;

    Scale(Axis axis, DoubleStream values) {
        this.axis = axis;
        DoubleSummaryStatistics range =
                values.filter(axis::shows).map(this::level).summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getCount() == 0 ? 1 : range.getMax();
        double size = Math.max(Math.abs(low), Math.abs(high));
        if (high - low <= FLAT * size || size < 1e-300) {
            double margin = size < 1e-300 ? 1 : size / 10;
            low -= margin;
            high += margin;
        }
        double least = high / INTERVALS - low / INTERVALS;
        step = roundUp(axis.logarithmic() ? Math.max(1, least) : least);
        // An end that is round but for rounding must not cost one more interval.
        first = (long) Math.floor(low / step.doubleValue() + 1e-9);
        last = Math.max(first + 1, (long) Math.ceil(high / step.doubleValue() - 1e-9));
    }

    /** Where a value lies, from 0 at the axis's start to 1 at its end. */
    double share(double value) {
        return (level(value) / step.doubleValue() - first) / (last - first);
    }

    List<Tick> ticks() {
        List<Tick> ticks = new ArrayList<>();
        for (long i = first; i <= last; i++) {
            BigDecimal level = step.multiply(BigDecimal.valueOf(i));
            BigDecimal value = axis.logarithmic() ? BigDecimal.ONE.scaleByPowerOfTen(level.intValue()) : level;
            ticks.add(new Tick((double) (i - first) / (last - first), label(value.stripTrailingZeros())));
        }
        return ticks;
    }

    private double level(double value) {
        return axis.logarithmic() ? Math.log10(value) : value;
    }

    /** The next of 1, 2 or 5 times a power of ten. */
    private static BigDecimal roundUp(double least) {
        int exponent = (int) Math.floor(Math.log10(least));
        double digits = least / Math.pow(10, exponent);
        return BigDecimal.valueOf(digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10, -exponent);
    }

    private static String label(BigDecimal value) {
        int exponent = value.precision() - value.scale() - 1;
        return exponent >= -3 && exponent < 6
                ? value.toPlainString()
                : String.format(
                        Locale.ROOT, "%se%d", value.movePointLeft(exponent).toPlainString(), exponent);
    }
}

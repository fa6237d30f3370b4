package longeron.format.plot;

/** What an axis of a plot shows, and how. Its range follows from the data. */
public record Axis(String label, boolean logarithmic) {
    public static Axis linear(String label) {
        return new Axis(label, false);
    }

    /** Points at zero or below are left out. */
    public static Axis log(String label) {
        return new Axis(label, true);
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!logarithmic || value > 0);
    }
}

package longeron.dynamics;

import longeron.model.Precision;

/**
 * Decides how many sub-steps go between folds. A sub-step rounds each deflection, so the force error follows the ratio
 * that {@link Backend#fold} reports. The interval is steered to hold that ratio at a target. It depends on the state
 * alone and never on the clock, so a run repeats bit for bit.
 */
final class FoldInterval {
    private final double target;
    private final int least;
    private final int most;
    private int next;

    private FoldInterval(double target, int least, int most) {
        this.target = target;
        this.least = least;
        this.most = most;
        next = least;
    }

    static FoldInterval fixed(int substeps) {
        return new FoldInterval(1, substeps, substeps);
    }

    static FoldInterval adaptive(Precision precision) {
        return switch (precision) {
            case MIXED -> new FoldInterval(28, 8, 1024);
            case SPLIT -> new FoldInterval(600, 64, 16_384);
            // Its error comes from the frozen directions, long before it comes from rounding.
            case LINEAR -> new FoldInterval(2, 1, 100);
            // Plain positions gain nothing from a fold. It only brings them to the host to be checked.
            case FLOAT, DOUBLE -> fixed(1024);
        };
    }

    int next() {
        return next;
    }

    /** Learns from a cycle of so many steps. Deflections grow about in step with time, which gives the new interval. */
    void learn(int steps, double ratio) {
        double wanted = ratio > 0 ? steps * target / ratio : most;
        next = (int) Math.max(least, Math.min(wanted, Math.min(2.0 * next, most)));
    }
}

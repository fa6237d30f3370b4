package longeron.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How one setting did.
 *
 * @param stepsPerFold the mean
 * @param rate in bond-steps a second, folds included
 * @param error against double, or NaN if the run diverged
 * @param bytesPerBondStep what the sub-steps read and write, or zero on the host
 */
public record Trial(
        Setting setting, double stepsPerFold, double rate, double error, double foldShare, double bytesPerBondStep) {
    /** The force error that counts as right. */
    public static final double TOLERANCE = 1e-4;

    /** Those asked for, or else those that the engine came to. */
    public long substeps() {
        return setting.substeps() != null ? setting.substeps() : Math.round(stepsPerFold);
    }

    /** The fastest of those within the tolerance. */
    public static Optional<Trial> best(List<Trial> trials) {
        return trials.stream().filter(trial -> trial.error < TOLERANCE).max(Comparator.comparingDouble(Trial::rate));
    }
}

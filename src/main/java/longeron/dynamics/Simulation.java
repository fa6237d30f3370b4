package longeron.dynamics;

import java.util.function.LongConsumer;
import longeron.model.NoAnswerException;
import longeron.model.Precision;
import org.jspecify.annotations.Nullable;

/** A structure in motion: velocity Verlet, run as cycles of prepare, sub-steps and fold. For one thread. */
public final class Simulation implements AutoCloseable {
    /** The watchdog costs a few passes over the bonds, so it looks at most this often. */
    private static final int STEPS_BETWEEN_CHECKS = 1000;

    /** Progress is reported after about this many bond-steps. */
    private static final double WORK_BETWEEN_REPORTS = 2e8;

    private final Mechanics mechanics;
    private final double dt;
    private final State state;
    private final State lastSound;
    private final RigidMotions motions;
    private final FoldInterval interval;
    private final Energy initialEnergy;
    private final Watchdog watchdog;
    private final Backend backend;
    private Snapshot snapshot;
    private long folds;

    /** @param substeps sub-steps per fold, or null to let the interval adapt */
    public Simulation(Mechanics mechanics, Device device, Precision precision, double dt, @Nullable Integer substeps) {
        this.mechanics = mechanics;
        this.dt = dt;
        state = InitialState.of(mechanics, dt);
        lastSound = new State(mechanics);
        lastSound.copyFrom(state);
        motions = new RigidMotions(mechanics, state.displacement);
        interval =
                substeps == null ? FoldInterval.adaptive(device.precisionFor(precision)) : FoldInterval.fixed(substeps);
        snapshot = new Snapshot(mechanics, state, dt);
        initialEnergy = snapshot.energy();
        watchdog = new Watchdog(mechanics, initialEnergy);
        if (!watchdog.accepts(snapshot)) {
            throw watchdog.divergence(snapshot, snapshot);
        }
        backend = device.open(mechanics, precision, dt);
    }

    /** The state that the last advance reached. */
    public Snapshot snapshot() {
        return snapshot;
    }

    public Energy initialEnergy() {
        return initialEnergy;
    }

    public long folds() {
        return folds;
    }

    /**
     * Steps on to the given step.
     *
     * @param progress is told the step reached, from time to time
     * @throws NoAnswerException if the motion diverges
     */
    public Snapshot advanceTo(long step, LongConsumer progress) {
        while (state.step() < step) {
            int steps = (int) Math.min(interval.next(), step - state.step());
            interval.learn(steps, cycle(steps, progress));
            boolean due = state.step() == step || state.step() - lastSound.step() >= STEPS_BETWEEN_CHECKS;
            if (due) {
                check();
            }
        }
        return snapshot;
    }

    private double cycle(int steps, LongConsumer progress) {
        int batch = (int) Math.max(
                1, WORK_BETWEEN_REPORTS / (mechanics.structure().bonds().count() + 1));
        backend.prepare(state, motions.fit(state, dt));
        for (int done = 0; done < steps; ) {
            int count = Math.min(batch, steps - done);
            backend.substeps(count);
            done += count;
            progress.accept(state.step() + done);
        }
        folds++;
        return backend.fold();
    }

    private void check() {
        Snapshot rejected = new Snapshot(mechanics, state, dt);
        if (accept(rejected)) {
            return;
        }
        // By now the damage has spread. Bisect back to the step where it began, to name the right node.
        while (rejected.step() - lastSound.step() > 1) {
            state.copyFrom(lastSound);
            cycle((int) ((rejected.step() - lastSound.step()) / 2), step -> {});
            Snapshot middle = new Snapshot(mechanics, state, dt);
            if (!accept(middle)) {
                rejected = middle;
            }
        }
        state.copyFrom(lastSound);
        throw watchdog.divergence(snapshot, rejected);
    }

    private boolean accept(Snapshot candidate) {
        if (!watchdog.accepts(candidate)) {
            return false;
        }
        snapshot = candidate;
        lastSound.copyFrom(state);
        return true;
    }

    @Override
    public void close() {
        backend.close();
    }
}

package longeron.dynamics;

import java.util.Arrays;
import longeron.model.InputException;
import longeron.model.Nodes;
import longeron.model.Spin;
import longeron.model.Vec3;
import org.jspecify.annotations.Nullable;

/** Where a simulation begins. */
public final class Start {
    /** Each round gains a factor of c·dt/2m, which a stable step keeps below 1. */
    private static final int MOST_ROUNDS = 60;

    /** Links that are not drawn at their lengths get them before the start, or the first step would fling their ends. */
    private static final int LINK_ROUNDS = 5;

    private final double @Nullable [] displacement;
    private final boolean atRest;
    private final @Nullable Checkpoint checkpoint;

    private Start(double @Nullable [] displacement, boolean atRest, @Nullable Checkpoint checkpoint) {
        this.displacement = displacement;
        this.atRest = atRest;
        this.checkpoint = checkpoint;
    }

    /** In the drawn shape, with the structure's velocities and spin. */
    public static Start drawn() {
        return new Start(null, false, null);
    }

    /** In another shape, given as triples by node. At rest, the nodes' velocities are left out, but not the spin. */
    public static Start displaced(double[] displacement, boolean atRest) {
        return new Start(displacement, atRest, null);
    }

    public static Start from(Checkpoint checkpoint) {
        return new Start(null, false, checkpoint);
    }

    State state(Mechanics mechanics, double dt, boolean peaks) {
        if (checkpoint == null) {
            return fresh(mechanics, dt, peaks);
        }
        State state = restored(mechanics, checkpoint, dt, peaks);
        if (dt != checkpoint.dt()) {
            stepBack(
                    mechanics,
                    state,
                    mechanics.wholeStepVelocity(
                            restored(mechanics, checkpoint, checkpoint.dt(), false), Projections.IGNORED));
        }
        return state;
    }

    private State fresh(Mechanics mechanics, double dt, boolean peaks) {
        Nodes nodes = mechanics.structure().nodes();
        State state = new State(mechanics, dt, 0, peaks, false);
        if (displacement != null) {
            System.arraycopy(displacement, 0, state.displacement, 0, state.displacement.length);
        }
        for (int round = 0; round < LINK_ROUNDS; round++) {
            mechanics.stages().links.relax(state, Projections.IGNORED);
        }
        Vec3 spin = mechanics.structure().spin().map(Spin::angularVelocity).orElse(Vec3.ZERO);
        Vec3 centre =
                MassMoments.of(mechanics, state.displacement, state.velocity).centre();
        double[] velocity = new double[state.velocity.length];
        for (int i = 0; i < nodes.count(); i++) {
            Vec3 turning = spin.cross(mechanics.place(i, state.displacement).minus(centre));
            state.freedom(i)
                    .project(atRest ? turning : turning.plus(nodes.velocity(i)))
                    .store(velocity, i);
        }
        mechanics.arrive(state);
        stepBack(mechanics, state, velocity);
        return state;
    }

    private static State restored(Mechanics mechanics, Checkpoint saved, double dt, boolean peaks) {
        State state = new State(mechanics, dt, saved.time(), peaks, saved.brokenAt().length > 0);
        copy(saved.displacement(), state.displacement);
        copy(saved.velocity(), state.velocity);
        copy(saved.brokenAt(), state.brokenAt);
        copy(saved.forceMin(), state.forceMin);
        copy(saved.forceMax(), state.forceMax);
        Arrays.setAll(state.boxes, saved.boxes()::get);
        state.advance(0, saved.drift());
        if (Arrays.stream(saved.released()).anyMatch(node -> mechanics.inverseMass(node) == 0)) {
            throw new InputException(
                    "The saved run has released nodes that this structure holds for good. Keep its release events.");
        }
        state.supports = new Supports(mechanics, saved.released(), state.displacement);
        state.eventsDone = (int) mechanics.structure().events().stream()
                .filter(event -> event.time() <= saved.time() + 1e-6 * saved.dt())
                .count();
        mechanics.arrive(state);
        return state;
    }

    private static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, Math.min(from.length, to.length));
    }

    /**
     * Sets the velocities half a kick before the given ones, which makes the leapfrog the same as velocity Verlet.
     * Where the kick itself depends on them, that takes a few rounds.
     */
    private static void stepBack(Mechanics mechanics, State state, double[] velocity) {
        copy(velocity, state.velocity);
        boolean implicit = mechanics.hasDampers() || mechanics.surroundings().varyInSpace();
        double[] accelerations = new double[velocity.length];
        double firstChange = 0;
        for (int round = 0; round < (implicit ? MOST_ROUNDS : 1); round++) {
            mechanics.accelerations(state, accelerations);
            double change = 0;
            for (int i = 0; i < velocity.length; i++) {
                double earlier = velocity[i] - accelerations[i] * state.dt / 2;
                change = Math.max(change, Math.abs(earlier - state.velocity[i]));
                state.velocity[i] = earlier;
            }
            firstChange = round == 0 ? change : firstChange;
            if (change <= 1e-12 * firstChange) {
                break;
            }
        }
    }
}

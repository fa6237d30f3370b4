package longeron.dynamics;

import java.util.Arrays;
import java.util.Optional;
import longeron.model.Freedom;
import longeron.model.Vec3;

/**
 * The supports in force, and the rigid motions that a frame may follow: those that the supports allow, and that leave
 * their directions as they are. A wheel may turn on its axle, for example, and a boom on one pin may swing any way.
 */
final class Supports {
    /** A turn that holds less than this share of the kinetic energy is not worth its cost in the sub-steps. */
    private static final double NEGLIGIBLE_TURN = 1e-4;

    private static final int NO_PIVOT = -1;

    /**
     * What a field of velocities, or of accelerations, amounts to for the structure as one body.
     *
     * @param centre the pivot, or the centre of mass if there is none; inertia and moment are about it
     * @param mean the mean of the field, in the directions that are allowed
     */
    record Resultant(MassMoments body, Vec3 centre, Vec3 mean, Mat3 inertia, Vec3 moment) {}

    private final Mechanics mechanics;
    private final int[] released;
    private final Freedom[] freedoms;
    private Freedom translations = Freedom.FREE;
    private Freedom axes = Freedom.FREE;

    /** A node that every allowed axis passes through. */
    private int pivot = NO_PIVOT;

    Supports(Mechanics mechanics, int[] released, double[] displacement) {
        this.mechanics = mechanics;
        this.released = released;
        freedoms = new Freedom[mechanics.nodeCount()];
        Arrays.setAll(freedoms, mechanics.loadCase()::freedom);
        Arrays.stream(released).forEach(node -> freedoms[node] = Freedom.FREE);
        for (int node = 0; node < freedoms.length; node++) {
            Freedom freedom = freedoms[node];
            translations = translations.and(freedom);
            if (freedom.dimensions() == 1 || freedom.dimensions() == 2) {
                turnOnlyAbout(freedom.axis());
            }
            if (freedom.dimensions() <= 1) {
                if (pivot == NO_PIVOT) {
                    pivot = node;
                }
                turnOnlyAbout(mechanics.place(node, displacement).minus(mechanics.place(pivot, displacement)));
            }
        }
    }

    private void turnOnlyAbout(Vec3 direction) {
        if (!direction.isZero()) {
            axes = axes.and(new Freedom(1, direction.unit()));
        }
    }

    Freedom freedom(int node) {
        return freedoms[node];
    }

    int[] released() {
        return released;
    }

    boolean allowRigidMotion() {
        return freedoms.length > 0 && (translations.dimensions() > 0 || axes.dimensions() > 0);
    }

    Resultant resultant(double[] displacement, double[] field) {
        return resultant(displacement, MassMoments.of(mechanics, displacement, field));
    }

    private Resultant resultant(double[] displacement, MassMoments body) {
        Vec3 centre = pivot == NO_PIVOT ? body.centre() : mechanics.place(pivot, displacement);
        return new Resultant(
                body,
                centre,
                translations.project(body.velocity()),
                body.inertiaAbout(centre),
                body.angularMomentumAbout(centre));
    }

    /** The allowed angular velocity that carries an angular momentum. */
    Vec3 spin(Mat3 inertia, Vec3 momentum) {
        Vec3 axis = axes.axis();
        Mat3 allowed = axes.dimensions() == 3 ? inertia : Mat3.outer(axis, axis).times(axis.dot(inertia.times(axis)));
        return axes.project(allowed.solve(momentum));
    }

    /** The allowed frame that leaves the least kinetic energy. Given the moments, the state's nodes may be stale: a pivot can only slide along the axis. */
    Frame frame(State state, Optional<MassMoments> known) {
        if (!allowRigidMotion()) {
            return Frame.still(state.dt);
        }
        Resultant motion = resultant(
                state.displacement,
                known.orElseGet(() -> MassMoments.of(mechanics, state.displacement, state.velocity)));
        Vec3 spin = spin(motion.inertia(), motion.moment());
        boolean turns = mechanics.stages().allowTurning()
                && spin.dot(motion.moment()) / 2
                        > NEGLIGIBLE_TURN * motion.body().energy();
        // What rests on an obstacle does not fall, so neither may its frame.
        Vec3 acceleration = mechanics.stages().contacts.hasObstacles()
                ? Vec3.ZERO
                : translations.project(mechanics.surroundings().meanAcceleration(state, motion.body()));
        return new Frame(motion.centre(), motion.mean(), acceleration, turns ? spin : Vec3.ZERO, state.dt);
    }
}

package longeron.dynamics;

import longeron.model.Freedom;
import longeron.model.Vec3;

/**
 * The rigid motions that a frame may follow: those that the supports allow, and that leave the supports' directions as
 * they are. A wheel may turn on its axle, for example, and a boom on one pin may swing any way.
 */
final class RigidMotions {
    /** A turn that holds less than this share of the kinetic energy is not worth its cost in the sub-steps. */
    private static final double NEGLIGIBLE_TURN = 1e-4;

    private static final int NO_PIVOT = -1;

    private final Mechanics mechanics;
    private Freedom translations = Freedom.FREE;
    private Freedom axes = Freedom.FREE;

    /** A node that every allowed axis passes through. */
    private int pivot = NO_PIVOT;

    RigidMotions(Mechanics mechanics, double[] displacement) {
        this.mechanics = mechanics;
        for (int node = 0; node < mechanics.nodeCount(); node++) {
            Freedom freedom = mechanics.freedom(node);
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

    /** The allowed frame that leaves the least kinetic energy. */
    Frame fit(State state, double dt) {
        if (translations.dimensions() == 0 && axes.dimensions() == 0) {
            return Frame.still(dt);
        }
        MassMoments body = MassMoments.of(mechanics, state.displacement, state.velocity);
        Vec3 centre = pivot == NO_PIVOT ? body.centre() : mechanics.place(pivot, state.displacement);
        Mat3 inertia = body.inertiaAbout(centre);
        Vec3 momentum = body.angularMomentumAbout(centre);
        if (axes.dimensions() < 3) {
            Vec3 axis = axes.axis();
            inertia = Mat3.outer(axis, axis).times(axis.dot(inertia.times(axis)));
        }
        Vec3 spin = axes.project(inertia.solve(momentum));
        if (spin.dot(momentum) / 2 <= NEGLIGIBLE_TURN * body.energy()) {
            spin = Vec3.ZERO;
        }
        return new Frame(
                centre,
                translations.project(body.velocity()),
                translations.project(mechanics.meanAcceleration()),
                spin,
                dt);
    }
}

package longeron.dynamics;

import longeron.model.Bonds;
import longeron.model.Vec3;

/** The structure at one whole step, with velocities that belong to that step. It never changes. */
public final class Snapshot {
    private final Mechanics mechanics;
    private final long step;
    private final double time;
    private final Vec3 drift;
    private final double[] displacement;
    private final double[] velocity;

    Snapshot(Mechanics mechanics, State state, double dt) {
        this.mechanics = mechanics;
        step = state.step();
        time = step * dt;
        drift = state.drift();
        displacement = state.displacement.clone();
        velocity = state.velocity.clone();
        mechanics.kick(displacement, velocity, dt / 2, new double[velocity.length]);
    }

    public long step() {
        return step;
    }

    public double time() {
        return time;
    }

    public Vec3 displacement(int node) {
        return Vec3.at(displacement, node).plus(drift);
    }

    public Vec3 velocity(int node) {
        return Vec3.at(velocity, node);
    }

    /** A bond's length less its rest length. */
    public double stretch(int bond) {
        return mechanics.stretch(bond, displacement);
    }

    /** A bond's elastic force, tension positive. */
    public double force(int bond) {
        return mechanics.tension(bond, displacement);
    }

    public MassMoments moments() {
        return MassMoments.of(mechanics, displacement, velocity);
    }

    public Energy energy() {
        Bonds bonds = mechanics.structure().bonds();
        double strain = 0;
        for (int i = 0; i < bonds.count(); i++) {
            double stretch = stretch(i);
            strain += bonds.stiffness(i, stretch) * stretch * stretch / 2;
        }
        double work = 0;
        for (int i = 0; i < mechanics.nodeCount(); i++) {
            work += mechanics
                    .load(i)
                    .plus(mechanics.gravity().times(mechanics.mass(i)))
                    .dot(displacement(i).minus(mechanics.loadCase().move(i)));
        }
        MassMoments body = moments();
        return new Energy(body.mass() * body.velocity().dot(body.velocity()) / 2, body.energy(), strain, work);
    }

    /** ‖N − N_reference‖₂ / ‖N_reference‖₂ over all bonds. Where the reference has no force at all, 0 or 1. */
    public double forceError(Snapshot reference) {
        double error = 0;
        double size = 0;
        for (int i = 0; i < mechanics.structure().bonds().count(); i++) {
            double expected = reference.force(i);
            double difference = force(i) - expected;
            error += difference * difference;
            size += expected * expected;
        }
        return size > 0 ? Math.sqrt(error / size) : Math.signum(error);
    }
}

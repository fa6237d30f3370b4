package longeron.dynamics;

import longeron.model.Vec3;

/**
 * The leapfrog's state at a whole step. A node is at its drawn position plus its displacement plus the common drift.
 * The three are never added up on the way to a force, so neither distance from the origin nor travel costs digits.
 */
public final class State {
    /** Triples by node, without the drift. */
    public final double[] displacement;

    /** Triples by node, half a step before the displacements. */
    public final double[] velocity;

    /** In a relaxation, triples by node: the force that is left over in the free directions. Otherwise empty. */
    public final double[] imbalance;

    private double damping;
    private Vec3 drift = Vec3.ZERO;
    private long step;

    /** At rest, with the supports moved. */
    State(Mechanics mechanics) {
        displacement = mechanics.startingDisplacement();
        velocity = new double[displacement.length];
        imbalance = new double[mechanics.isRelaxing() ? displacement.length : 0];
    }

    /** The share of its velocity that a node loses in each step, after the kick. */
    public double damping() {
        return damping;
    }

    void damp(double share) {
        damping = share;
    }

    public Vec3 drift() {
        return drift;
    }

    public long step() {
        return step;
    }

    /** Counts steps that have been taken, and the common travel that they added. */
    public void advance(int steps, Vec3 travel) {
        step += steps;
        drift = drift.plus(travel);
    }

    void copyFrom(State other) {
        System.arraycopy(other.displacement, 0, displacement, 0, displacement.length);
        System.arraycopy(other.velocity, 0, velocity, 0, velocity.length);
        drift = other.drift;
        step = other.step;
    }
}

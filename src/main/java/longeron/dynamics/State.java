package longeron.dynamics;

import java.util.Arrays;
import java.util.List;
import longeron.model.BoxState;
import longeron.model.Freedom;
import longeron.model.Vec3;

/**
 * The leapfrog's state at a whole step. A node is at its drawn position plus its displacement plus the common drift.
 * The three are never added up on the way to a force, so neither distance from the origin nor travel costs digits.
 * An array is empty if the run has no use for it.
 */
public final class State {
    /** Triples by node, without the drift. */
    public final double[] displacement;

    /** Triples by node, half a step before the displacements. */
    public final double[] velocity;

    /** In a relaxation, triples by node: the force that is left over in the free directions. */
    public final double[] imbalance;

    /** By bond: the time at which it broke or was removed, or NaN. */
    public final double[] brokenAt;

    /** By bond: the least and the greatest elastic force so far. */
    public final double[] forceMin;

    public final double[] forceMax;

    /** By bond: what curves add to its rest length at this time. */
    final double[] extension;

    final BoxState[] boxes;

    /** Where boxes were pushed in the last step. */
    List<Vec3> touches = List.of();

    public final double dt;
    final double startTime;
    Supports supports;
    int eventsDone;

    /** Whether the events that are by hand wait for a pull. */
    boolean handsOn;

    private double damping;
    private Vec3 drift = Vec3.ZERO;
    private long step;

    /** At rest, with the supports moved. */
    State(Mechanics mechanics, double dt, double startTime, boolean peaks, boolean hasLostBonds) {
        this.dt = dt;
        this.startTime = startTime;
        int bonds = mechanics.structure().bonds().count();
        displacement = mechanics.startingDisplacement();
        velocity = new double[displacement.length];
        imbalance = new double[mechanics.isRelaxing() ? displacement.length : 0];
        brokenAt = filled(hasLostBonds || mechanics.law().canLoseBonds() ? bonds : 0, Double.NaN);
        forceMin = filled(peaks ? bonds : 0, Double.POSITIVE_INFINITY);
        forceMax = filled(peaks ? bonds : 0, Double.NEGATIVE_INFINITY);
        extension = new double[mechanics.law().drives().isEmpty() ? 0 : bonds];
        boxes = mechanics.structure().bodies().boxesAtStart().toArray(BoxState[]::new);
        supports = new Supports(mechanics, new int[0], displacement);
    }

    private State(State other) {
        dt = other.dt;
        startTime = other.startTime;
        displacement = other.displacement.clone();
        velocity = other.velocity.clone();
        imbalance = other.imbalance.clone();
        brokenAt = other.brokenAt.clone();
        forceMin = other.forceMin.clone();
        forceMax = other.forceMax.clone();
        extension = other.extension.clone();
        boxes = other.boxes.clone();
        touches = other.touches;
        handsOn = other.handsOn;
        supports = other.supports;
        eventsDone = other.eventsDone;
        drift = other.drift;
        step = other.step;
    }

    private static double[] filled(int size, double value) {
        double[] values = new double[size];
        Arrays.fill(values, value);
        return values;
    }

    State copy() {
        return new State(this);
    }

    /** The share of its velocity that a node of a relaxation loses in each step, after the kick. */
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

    /** The time so many steps from now. */
    public double time(long later) {
        return startTime + (step + later) * dt;
    }

    public Freedom freedom(int node) {
        return supports.freedom(node);
    }

    /** How many nodes events have set free. */
    public int releasedCount() {
        return supports.released().length;
    }

    public boolean isLost(int bond) {
        return bond < brokenAt.length && !Double.isNaN(brokenAt[bond]);
    }

    public double extension(int bond) {
        return bond < extension.length ? extension[bond] : 0;
    }

    /** Shifts a node, and changes its last step's move. */
    void push(int node, Vec3 shift, Vec3 changeOfMove) {
        shift.addTo(displacement, node);
        changeOfMove.times(1 / dt).addTo(velocity, node);
    }

    /** Counts steps that have been taken, and the common travel that they added. */
    public void advance(int steps, Vec3 travel) {
        step += steps;
        drift = drift.plus(travel);
    }
}

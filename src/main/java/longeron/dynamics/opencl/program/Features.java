package longeron.dynamics.opencl.program;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import longeron.dynamics.EquationsOfMotion;
import longeron.dynamics.state.State;
import longeron.model.Bonds;

/**
 * What a structure pays for only if it uses it.
 *
 * @param timedForces the most at any one node; likewise thrusters
 * @param extensions the channels through which curves drive a bond's length
 * @param curves room for the curves, rounded up so that few builds serve all structures
 */
public record Features(Set<Feature> used, int timedForces, int thrusters, int extensions, int curves) {
    public enum Feature {
        LOADS,
        SUPPORTS,
        /** Some bond has another stiffness when it is pushed. */
        CABLES,
        DAMPERS,
        /** Bonds break when they reach their limits. */
        FAILURE,
        /** Bonds may be lost between cycles. */
        LOSSES,
        PEAKS,
        /** Drag or an orbit. */
        FIELD,
        /** Damping of all but the rigid motion. */
        DAMPING,
        /** Several loose pieces are damped. */
        PIECES,
        /** Too many curves drive lengths for each to have a channel. */
        MANY_CURVES,
        /** A stage leaves a force in each node's record. */
        EXTRA_FORCES,
        OBSTACLES,
        /** Bonds give only the change of their force since the fold, a node's load is its imbalance, and motion decays. */
        RELAXATION
    }

    public static Features of(EquationsOfMotion equations, State start, Drives drives) {
        Bonds bonds = equations.model().bonds();
        Set<Feature> used = EnumSet.allOf(Feature.class);
        used.removeIf(feature -> !switch (feature) {
            case LOADS ->
                equations.isRelaxing()
                        || drives.forces.count > 0
                        || IntStream.range(0, equations.nodeCount())
                                .anyMatch(i -> !equations.loads().steadyForce(i).isZero());
            case SUPPORTS ->
                IntStream.range(0, equations.nodeCount())
                        .anyMatch(i -> start.freedom(i).dimensions() < 3);
            case CABLES -> !bonds.pushesAsItPulls();
            case DAMPERS -> equations.bonds().hasDampers();
            case FAILURE -> equations.bonds().breaksBonds();
            case LOSSES -> start.brokenAt.length > 0;
            case PEAKS -> start.forceMin.length > 0;
            case FIELD -> equations.loads().varyInSpace();
            case DAMPING -> equations.damping().acts();
            case PIECES -> equations.damping().acts() && equations.damping().pieceCount() > 1;
            case MANY_CURVES -> !drives.hasChannelForEachCurve();
            case EXTRA_FORCES -> equations.stages().addForces();
            case OBSTACLES -> equations.stages().contacts.hasObstacles();
            case RELAXATION -> equations.isRelaxing();
        });
        int curves = drives.curves.isEmpty() ? 0 : Math.max(8, Integer.highestOneBit(2 * drives.curves.size() - 1));
        return new Features(used, drives.forces.count, drives.thrusts.count, drives.extensionChannels(), curves);
    }

    public boolean has(Feature feature) {
        return used.contains(feature);
    }
}

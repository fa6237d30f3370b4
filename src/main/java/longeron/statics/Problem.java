package longeron.statics;

import longeron.model.LoadCase;
import longeron.model.Structure;

/**
 * One load case as arrays.
 *
 * @param unknowns what the supports leave free
 * @param loads forces and weight
 * @param moves the displacements that supports prescribe
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Problem(Structure structure, Unknowns unknowns, double[] loads, double[] moves) {
    static Problem of(Structure structure, LoadCase loadCase) {
        int count = structure.nodes().count();
        double[] loads = new double[3 * count];
        double[] moves = new double[3 * count];
        for (int node = 0; node < count; node++) {
            loadCase.force(node)
                    .plus(loadCase.acceleration().times(structure.mass(node)))
                    .store(loads, node);
            loadCase.move(node).store(moves, node);
        }
        return new Problem(structure, Unknowns.of(structure, loadCase::freedom), loads, moves);
    }

    Problem withLoads(double[] other) {
        return new Problem(structure, unknowns, other, moves);
    }

    /** The length at which a bond carries no force. */
    double freeLength(int bond) {
        return structure.bonds().restLength(bond);
    }

    double drawnLength(int bond) {
        return structure
                .nodes()
                .distance(structure.bonds().a(bond), structure.bonds().b(bond));
    }

    /** A bond's force at the given stretch. A slack cable's is a plain zero, with no sign. */
    double tension(int bond, double stretch) {
        return structure.bonds().stiffness(bond, stretch) * stretch + 0.0;
    }

    /** The largest load, or force that prestress and moves cause before anything yields: what a residual is held against. */
    double forceScale(Stiffness drawn) {
        double scale = Vectors.largest(unknowns.reduce(loads));
        double[] moved = drawn.stretches(moves);
        for (int i = 0; i < moved.length; i++) {
            scale = Math.max(scale, Math.abs(tension(i, drawnLength(i) - freeLength(i) + moved[i])));
        }
        return scale;
    }
}

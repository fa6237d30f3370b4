package longeron.analysis.statics;

import longeron.math.Vectors;
import longeron.mechanics.BarStiffness;
import longeron.mechanics.Bars;
import longeron.mechanics.Configuration;
import longeron.mechanics.Unknowns;
import longeron.mechanics.frame.FrameElements;
import longeron.mechanics.frame.FrameLoads;
import longeron.mechanics.frame.FrameSupports;
import longeron.model.Model;

/**
 * One load case as arrays.
 *
 * @param unknowns what the supports leave free
 * @param placed the loads on the drawn shape, each where it acts
 * @param loads the full vector of the loads on the nodes
 * @param moves the displacements that supports prescribe
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record StaticProblem(
        AppliedLoads loading,
        FrameSupports supports,
        Unknowns unknowns,
        FrameLoads placed,
        double[] loads,
        double[] moves) {
    /** With the loads on the drawn shape. */
    static StaticProblem of(AppliedLoads loading) {
        return of(loading, new FrameElements(loading.model()));
    }

    static StaticProblem of(AppliedLoads loading, FrameElements frame) {
        FrameSupports supports = new FrameSupports(frame, loading.bars(), loading.loadCase());
        FrameLoads placed = loading.applied(frame).plus(loading.standing(frame));
        placed.requireCarried();
        return new StaticProblem(loading, supports, supports.unknowns(), placed, placed.onNodes(), supports.moves());
    }

    /** With the loads on a displaced truss. Inertia relief adds the inertia of the rigid acceleration that they cause. */
    StaticProblem on(double[] displacement, boolean relief) {
        double[] there = loading.at(displacement);
        return new StaticProblem(
                loading,
                supports,
                unknowns,
                placed,
                relief ? new RigidModes(unknowns, displacement).relieve(there) : there,
                moves);
    }

    /** With inertia relief on the drawn shape. */
    StaticProblem relievedBy(RigidModes rigid) {
        FrameLoads relieved = rigid.relieve(placed);
        return new StaticProblem(loading, supports, unknowns, relieved, relieved.onNodes(), moves);
    }

    /** With more directions held, as supports would hold them. */
    StaticProblem heldTo(Unknowns fewer) {
        return new StaticProblem(loading, supports, fewer, placed, loads, moves);
    }

    FrameElements frame() {
        return placed.frame();
    }

    /** The frame's strains while only the supports have moved. */
    double[] initialStrains() {
        return frame().stiffness().measure(moves);
    }

    Model model() {
        return loading.model();
    }

    Bars bars() {
        return loading.bars();
    }

    /** The stretches, to first order, while only the supports have moved. */
    double[] initialStretches(BarStiffness drawn) {
        double[] stretches = bars().stretches(Configuration.of(new double[moves.length]));
        Vectors.addTo(stretches, 1, drawn.stretches(moves));
        return stretches;
    }

    /** The force against which residuals are measured: the largest load, or force from the initial stretches. */
    double forceScale(BarStiffness drawn) {
        return forceScale(initialStretches(drawn));
    }

    /** The same, for a caller that has the initial stretches. */
    double forceScale(double[] initialStretches) {
        double inFrame =
                Math.max(placed.beamScale(), Vectors.largest(frame().stiffness().weighted(initialStrains())));
        double inBars = Vectors.largest(bars().tensions(initialStretches));
        return Math.max(Vectors.largest(unknowns.reduce(loads)), Math.max(inBars, inFrame));
    }
}

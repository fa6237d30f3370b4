package longeron.analysis.statics;

import java.util.Arrays;
import longeron.analysis.SolverListener;
import longeron.math.Vectors;
import longeron.mechanics.BarStiffness;
import longeron.mechanics.Unknowns;

/**
 * Equilibrium on the drawn geometry. The stretches are summed up from the corrections and never taken from the whole
 * displacement, so the forces balance to rounding however far a slender structure bends.
 *
 * <p>Cables make the energy piecewise quadratic but leave it convex. Newton's method with an exact line search then
 * settles which are slack.
 */
public final class LinearSolver {
    /** The stiffness that holds at a bond's stretch. Times that stretch, it is the force. */
    @FunctionalInterface
    public interface BondLaw {
        double stiffness(int bond, double stretch);

        default double tension(int bond, double stretch) {
            return stiffness(bond, stretch) * stretch;
        }
    }

    /** What a slack cable keeps of its stiffness in the matrix alone, so that the matrix can be factored. */
    private static final double SLACK = 1e-9;

    static final double TOLERANCE = 1e-14;
    private static final int MOST_ITERATIONS = 500;

    private final BondLaw law;
    private final double[] loads;
    private final Unknowns unknowns;

    private final Stiffness stiffness;
    private final BarStiffness drawn;
    private FactoredStiffness tangent;
    private double[] displacement;
    private double[] stretches;
    /** What the rows of the stiffness of the beams and springs measure. */
    private double[] strains;

    private boolean balanced;

    /** Solves a problem, starting from a factorization of the drawn shape that has no mechanism. */
    LinearSolver(StaticProblem problem, FactoredStiffness taut, double[] initialStretches) {
        this(
                problem.model().bonds()::stiffness,
                problem.loads(),
                taut,
                initialStretches,
                problem.initialStrains(),
                problem.forceScale(initialStretches));
        Vectors.addTo(displacement, 1, problem.moves());
    }

    /**
     * Goes on from some stretches to the equilibrium of a truss whose bonds follow another law.
     *
     * @param start gives the first step, and has no mechanism. Nor may the law have one while all bonds are stretched
     * @throws longeron.fault.NoAnswerException if the loads drive a motion that only slackens cables
     */
    public LinearSolver(BondLaw law, double[] loads, FactoredStiffness start, double[] stretches, double forceScale) {
        this(law, loads, start, stretches, new double[0], forceScale);
    }

    private LinearSolver(
            BondLaw law,
            double[] loads,
            FactoredStiffness start,
            double[] stretches,
            double[] strains,
            double forceScale) {
        this.law = law;
        this.strains = strains;
        stiffness = start.stiffness();
        this.loads = loads;
        this.stretches = stretches;
        unknowns = start.unknowns();
        drawn = start.bars();
        tangent = start;
        displacement = new double[loads.length];
        iterate(forceScale);
    }

    /** The same bars, in which a slack cable keeps a little of its stiffness. */
    static BarStiffness factorable(BarStiffness bars) {
        return bars.withAxial(
                i -> Math.max(bars.axial(i), SLACK * bars.model().bonds().stiffness(i)));
    }

    /** The last factorization that it used. */
    FactoredStiffness tangent() {
        return tangent;
    }

    double[] displacement() {
        return displacement;
    }

    public double[] stretches() {
        return stretches;
    }

    double[] strains() {
        return strains;
    }

    /** The full vector of the loads that nothing balances yet, which is minus the reactions where it is held. */
    double[] unbalanced() {
        return Vectors.plus(loads, -1, stiffness.balancedBy(tensions(), strains, unknowns.triples()));
    }

    double greatestForce() {
        return stiffness.greatestForce(tensions(), strains);
    }

    private double[] tensions() {
        double[] forces = new double[stretches.length];
        Arrays.setAll(forces, i -> law.tension(i, stretches[i]));
        return forces;
    }

    /** Whether it ended in an equilibrium. */
    public boolean isBalanced() {
        return balanced;
    }

    private void iterate(double forceScale) {
        double previous = Double.POSITIVE_INFINITY;
        for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
            double[] forces = tensions();
            double[] residual =
                    unknowns.reduce(Vectors.plus(loads, -1, stiffness.balancedBy(forces, strains, unknowns.triples())));
            double size = Vectors.largest(residual);
            double scale = Math.max(forceScale, stiffness.greatestForce(forces, strains));
            balanced = size <= Equilibrium.WORST_RESIDUAL * scale;
            if (!(size > TOLERANCE * scale)) {
                return;
            }
            BarStiffness current = iteration == 0 ? drawn : currentStiffness();
            if (!current.hasSameAxial(tangent.bars())) {
                tangent = tangent.with(current);
            } else if (size > previous / 2 && size < Equilibrium.WORST_RESIDUAL * forceScale) {
                return;
            }
            previous = size;
            double[] correction = tangent.solve(residual, 1e-4);
            advance(unknowns.expand(correction), Vectors.dot(residual, correction), size > 1e-9 * forceScale);
        }
    }

    private BarStiffness currentStiffness() {
        return drawn.withAxial(i -> Math.max(law.stiffness(i, stretches[i]), SLACK * law.stiffness(i, 0)));
    }

    private void advance(double[] motion, double descent, boolean unbalanced) {
        double[] change = drawn.stretches(motion);
        if (unbalanced && !tangent.bars().hasSameAxial(drawn)) {
            refuseIfUnresisted(motion, change);
        }
        double[] bending = stiffness.frame().measure(motion);
        double curvature = Vectors.dot(bending, stiffness.frame().weighted(bending));
        double step = LineSearch.step(
                length -> {
                    double slope = length * curvature - descent;
                    for (int i = 0; i < change.length; i++) {
                        slope += change[i]
                                * (law.tension(i, stretches[i] + length * change[i]) - law.tension(i, stretches[i]));
                    }
                    return slope;
                },
                -descent,
                1e6,
                1e-3);
        displacement = Vectors.plus(displacement, step, motion);
        stretches = Vectors.plus(stretches, step, change);
        strains = Vectors.plus(strains, step, bending);
    }

    /** Refuses a load that drives a motion which only ever slackens cables. */
    private void refuseIfUnresisted(double[] motion, double[] change) {
        if (Vectors.dot(loads, motion) > 0
                && Mechanism.strainsNothing(
                        stiffness.with(drawn.withAxial(i -> law.stiffness(i, change[i]))), motion)) {
            throw Mechanism.refusal(
                    unknowns.triples(),
                    motion,
                    "under this load its cables go slack, and nothing else resists",
                    "Add a bar or a cable that this motion would stretch.");
        }
    }

    /** Notes a mechanism that slack cables leave and that no load drives. */
    void noteSlackMechanism(SolverListener listener) {
        BarStiffness taut = drawn.withAxial(i -> law.stiffness(i, stretches[i]));
        if (!taut.hasSameAxial(drawn)) {
            tangent.with(taut)
                    .mechanism()
                    .ifPresent(motion -> listener.notice(Mechanism.ofSlackCables(unknowns.triples(), motion)));
        }
    }
}

package longeron.analysis.statics;

import java.util.Locale;
import java.util.stream.IntStream;
import longeron.fault.NoAnswerException;
import longeron.math.Vec3;
import longeron.math.Vectors;
import longeron.mechanics.BarStiffness;
import longeron.mechanics.Triples;
import longeron.mechanics.frame.BeamState;
import longeron.mechanics.frame.FrameForces;
import longeron.mechanics.frame.FrameShape;
import longeron.model.Bonds;
import org.jspecify.annotations.Nullable;

/** A solved load case. The constructor checks the balance, using only the elements' forces, their directions and the loads. */
public final class Equilibrium {
    /** No answer is given with a residual above this. */
    static final double WORST_RESIDUAL = 1e-6;

    private final Bonds bonds;
    private final Triples triples;
    private final FrameForces beams;
    private final FrameShape shape;
    private final double[] displacement;
    private final double[] stretches;
    private final double[] forces;
    private final double[] reactions;
    private final long slackCables;
    private final double residual;
    /** By bond, once a beam has been asked for. */
    private double @Nullable [] utilisations;

    /**
     * Checks a solution.
     *
     * @param geometry gives the directions in which the bonds act
     * @param strains those of the beams and springs
     * @throws NoAnswerException if the forces do not balance
     */
    Equilibrium(
            StaticProblem problem,
            BarStiffness geometry,
            double[] displacement,
            double[] stretches,
            double[] strains,
            double forceScale) {
        bonds = problem.model().bonds();
        triples = problem.frame().triples();
        beams = new FrameForces(problem.placed(), strains);
        shape = new FrameShape(problem.frame(), displacement);

        this.displacement = displacement;
        this.stretches = stretches;
        forces = problem.bars().tensions(stretches);
        slackCables = bonds.pushesAsItPulls()
                ? 0
                : IntStream.range(0, stretches.length)
                        .filter(i -> bonds.stiffness(i) > 0 && bonds.stiffness(i, stretches[i]) == 0)
                        .count();
        Stiffness stiffness = new Stiffness(geometry, problem.frame().stiffness());
        double[] excess = problem.unknowns()
                .ties()
                .carry(Vectors.plus(stiffness.balancedBy(forces, strains, triples), -1, problem.loads()));
        double[] unbalanced = new double[excess.length];
        for (int node = 0; node < excess.length / 3; node++) {
            problem.unknowns().freedom(node).project(Vec3.at(excess, node)).store(unbalanced, node);
        }
        reactions = Vectors.plus(excess, -1, unbalanced);
        double scale = Math.max(forceScale, stiffness.greatestForce(forces, strains));
        bonds.beams().forEach(bond -> forces[bond] = beams.meanAxial(bond));
        residual = scale == 0 ? 0 : Vectors.largest(unbalanced) / scale;
        if (!(residual <= WORST_RESIDUAL) || !Double.isFinite(Vectors.largest(displacement))) {

            int worst = Vectors.longestTriple(unbalanced);
            throw new NoAnswerException(String.format(
                    Locale.ROOT,
                    "%s: found no equilibrium. %s is out of balance by %.1e of the largest force.",
                    triples.location(worst),
                    capitalized(triples.title(worst)),
                    residual));
        }
    }

    private static String capitalized(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    FrameShape shape() {
        return shape;
    }

    double[] reactions() {
        return reactions;
    }

    double[] displacement() {
        return displacement;
    }

    public Vec3 displacement(int node) {
        return Vec3.at(displacement, node);
    }

    /** In radians, and zero for a node that has no turns. */
    public Vec3 turn(int node) {
        return shape.turn(node);
    }

    /** The turn of the node of a beam's divisions that lies nearest to a share of its length. */
    public Vec3 turnNear(int bond, double share) {
        return shape.turnNear(bond, share);
    }

    /** The displacement of any bond, at a share of the way from its end a to its end b. */
    public Vec3 displacementAlong(int bond, double share) {
        return bonds.isBeam(bond) ? beam(bond).displacement(share) : shape.along(bond, share);
    }

    /** For a beam only. */
    public BeamState beam(int bond) {
        return beams.beam(bond, displacement);
    }

    /** The moment that a node's supports put on it. */
    public Vec3 reactionMoment(int node) {
        return triples.moment(reactions, node);
    }

    /** The force that a node's supports put on it. */
    public Vec3 reaction(int node) {
        return Vec3.at(reactions, node);
    }

    /** A bond's length less its rest length, and less what heat and actuators add. */
    public double stretch(int bond) {
        return bonds.isBeam(bond) && forces[bond] != 0 ? forces[bond] / bonds.stiffness(bond) : stretches[bond];
    }

    /** That of a beam is the mean of its axial force. */
    public double force(int bond) {
        return forces[bond];
    }

    /** The share of its limit that a bond takes up, or NaN if that is unknown. */
    public double utilisation(int bond) {
        if (!bonds.isBeam(bond)) {
            return bonds.utilisation(bond, forces[bond]);
        }
        if (utilisations == null) {
            utilisations = IntStream.range(0, bonds.count())
                    .mapToDouble(i -> bonds.isBeam(i) ? beam(i).utilisation() : 0)
                    .toArray();
        }
        return utilisations[bond];
    }

    /** The largest force left unbalanced at any node, over the largest load or bond force. */
    public double residual() {
        return residual;
    }

    public long slackCables() {
        return slackCables;
    }
}

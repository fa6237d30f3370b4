package longeron.statics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import longeron.model.Curve;
import longeron.model.LoadCase;
import longeron.model.NoAnswerException;
import longeron.model.Structure;
import longeron.model.Vec3;
import longeron.model.Words;
import org.jspecify.annotations.Nullable;

/** A load case with its curves read off: the forces on any shape, and what heat and actuators add to the bonds. */
final class AppliedLoads {
    private record Thruster(LoadCase.Thrust given, double size) {}

    private final Structure structure;
    private final LoadCase loadCase;
    private final Field field;
    private final double[] fixed;
    private final double[] extensions;
    private final List<Thruster> thrusters;

    /** The loads of one time, or with none, each curve at its factor of greatest size. */
    static AppliedLoads of(Structure structure, LoadCase loadCase, @Nullable Double time) {
        ToDoubleFunction<Curve> factor = time == null ? Curve::peak : curve -> curve.at(time);
        return new AppliedLoads(structure, loadCase, Field.of(structure), factor, factor);
    }

    /**
     * Reads off the curves.
     *
     * @param force the factor of a force, acceleration or thrust with this curve; one with none asks for Curve.ONE
     * @param extension the factor of a temperature or actuator with this curve
     */
    AppliedLoads(
            Structure structure,
            LoadCase loadCase,
            Field field,
            ToDoubleFunction<Curve> force,
            ToDoubleFunction<Curve> extension) {
        this.structure = structure;
        this.loadCase = loadCase;
        this.field = field;
        fixed = fixedForces(structure, loadCase, force);
        extensions = extensions(structure, loadCase, extension);
        thrusters = loadCase.thrusts().stream()
                .map(thrust -> new Thruster(thrust, thrust.thrust() * force.applyAsDouble(thrust.curve())))
                .filter(thruster -> thruster.size() != 0)
                .toList();
    }

    private static double[] fixedForces(Structure structure, LoadCase loadCase, ToDoubleFunction<Curve> factor) {
        double plain = factor.applyAsDouble(Curve.ONE);
        Vec3 acceleration = loadCase.acceleration().times(plain);
        for (LoadCase.TimedAcceleration timed : loadCase.timedAccelerations()) {
            acceleration = acceleration.plus(timed.acceleration().times(factor.applyAsDouble(timed.curve())));
        }
        double[] forces = new double[3 * structure.nodes().count()];
        for (int node = 0; node < structure.nodes().count(); node++) {
            loadCase.force(node)
                    .times(plain)
                    .plus(acceleration.times(structure.mass(node)))
                    .store(forces, node);
        }
        for (LoadCase.TimedForce timed : loadCase.timedForces()) {
            Vec3 force = timed.force().times(factor.applyAsDouble(timed.curve()));
            for (int node : timed.nodes()) {
                force.addTo(forces, node);
            }
        }
        return forces;
    }

    private static double[] extensions(Structure structure, LoadCase loadCase, ToDoubleFunction<Curve> factor) {
        double[] extensions = new double[structure.bonds().count()];
        for (LoadCase.TimedExtension timed : loadCase.timedExtensions()) {
            double share = factor.applyAsDouble(timed.curve());
            int[] bonds = timed.bonds();
            double[] amounts = timed.amounts();
            for (int i = 0; i < bonds.length; i++) {
                extensions[bonds[i]] += share * amounts[i];
            }
        }
        for (int i = 0; i < extensions.length; i++) {
            extensions[i] += loadCase.extension(i);
            if (!(structure.bonds().restLength(i) + extensions[i] > 0)) {
                throw new NoAnswerException(structure.bonds().place(i) + ": temperatures and actuators shrink bond "
                        + Words.quote(structure.bonds().id(i)) + " to nothing.");
            }
        }
        return extensions;
    }

    Structure structure() {
        return structure;
    }

    LoadCase loadCase() {
        return loadCase;
    }

    Field field() {
        return field;
    }

    double extension(int bond) {
        return extensions[bond];
    }

    boolean hasThrust() {
        return !thrusters.isEmpty();
    }

    boolean followsShape() {
        return hasThrust() || !field.isZero();
    }

    /** The forces on the nodes at a displacement. */
    double[] at(double[] displacement) {
        double[] loads = fixed.clone();
        for (int node = 0; !field.isZero() && node < loads.length / 3; node++) {
            field.at(place(node, displacement)).times(structure.mass(node)).addTo(loads, node);
        }
        for (Thruster thruster : thrusters) {
            LoadCase.Thrust thrust = thruster.given();
            Vec3 line = place(thrust.to(), displacement).minus(place(thrust.from(), displacement));
            for (int node : thrust.nodes()) {
                line.unit().times(thruster.size()).addTo(loads, node);
            }
        }
        return loads;
    }

    private Vec3 place(int node, double[] displacement) {
        return structure.nodes().position(node).plus(Vec3.at(displacement, node));
    }
}

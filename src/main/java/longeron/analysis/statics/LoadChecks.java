package longeron.analysis.statics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import longeron.fault.Messages;
import longeron.fault.Option;
import longeron.math.Vec3;
import longeron.math.Vectors;
import longeron.model.Freedom;
import longeron.model.LoadCase;
import longeron.model.Model;
import longeron.model.Nodes;
import longeron.model.load.Curve;
import longeron.model.load.Event;
import org.jspecify.annotations.Nullable;

/** Finds the load cases whose answer is right and still misleads, since they do not load a structure as they seem to. */
public final class LoadChecks {
    /** A difference below this share of a factor or of a load is rounding. */
    private static final double ROUNDING = 1e-9;

    private final Model model;
    private final LoadCase loadCase;
    private final BitSet released = new BitSet();
    private boolean loadsSupport;
    private boolean loadsStructure;

    private LoadChecks(Model model, LoadCase loadCase) {
        this.model = model;
        this.loadCase = loadCase;
    }

    /** The warnings for an equilibrium with the curves at a time, or with none, at their peaks. */
    static List<String> ofEquilibrium(Model model, LoadCase loadCase, @Nullable Double time) {
        List<String> warnings = new ArrayList<>();
        if (time == null) {
            peaksApart(loadCase).ifPresent(warnings::add);
        }
        new LoadChecks(model, loadCase).straightIntoSupports().ifPresent(warnings::add);
        return warnings;
    }

    /** The warnings for a run, in which events may take supports away. */
    public static List<String> ofRun(Model model, LoadCase loadCase) {
        LoadChecks checks = new LoadChecks(model, loadCase);
        for (Event event : model.events()) {
            Arrays.stream(event.released()).forEach(checks.released::set);
        }
        return checks.straightIntoSupports().stream().toList();
    }

    /** A curve peaks at corners or between two of them, so if all peak at one time, they do at some curve's corner. */
    private static Optional<String> peaksApart(LoadCase loadCase) {
        List<Curve> curves = changingCurves(loadCase);
        double[] together = curves.stream()
                .flatMapToDouble(curve -> Arrays.stream(peakTimes(curve)))
                .distinct()
                .toArray();
        for (Curve curve : curves) {
            double[] left = peakTimesAmong(together, curve);
            if (left.length == 0) {
                return Optional.of("The curves cannot all peak at one time: one does at "
                        + Messages.number(together[0]) + ", and another at " + Messages.number(peakTimes(curve)[0])
                        + ". Each counts here with its own peak, so these loads never act together, and they may"
                        + " cancel. `solve " + Option.EVERY + "` follows them through time. Or choose one time with "
                        + Option.AT + ".");
            }
            together = left;
        }
        return Optional.empty();
    }

    private static List<Curve> changingCurves(LoadCase loadCase) {
        return Stream.of(
                        loadCase.beamLoads().stream().map(LoadCase.BeamLoad::curve),
                        Stream.concat(loadCase.timedForces().stream(), loadCase.timedMoments().stream())
                                .filter(timed -> timed.nodes().length > 0
                                        && !timed.force().isZero())
                                .map(LoadCase.TimedForce::curve),
                        loadCase.timedAccelerations().stream()
                                .filter(timed -> !timed.acceleration().isZero())
                                .map(LoadCase.TimedAcceleration::curve),
                        loadCase.thrusts().stream()
                                .filter(thrust -> thrust.nodes().length > 0 && thrust.thrust() != 0)
                                .map(LoadCase.Thrust::curve),
                        loadCase.timedExtensions().stream()
                                .filter(timed -> Vectors.largest(timed.amounts()) > 0)
                                .map(LoadCase.TimedExtension::curve))
                .flatMap(curves -> curves)
                .filter(curve -> !curve.isConstant())
                .distinct()
                .toList();
    }

    private static double[] peakTimes(Curve curve) {
        return peakTimesAmong(curve.times(), curve);
    }

    private static double[] peakTimesAmong(double[] times, Curve curve) {
        double peak = curve.peak();
        return Arrays.stream(times)
                .filter(time -> Math.abs(curve.at(time) - peak) <= ROUNDING * Math.abs(peak))
                .toArray();
    }

    private Optional<String> straightIntoSupports() {
        Nodes nodes = model.nodes();
        for (int node = 0; node < nodes.count() && !loadsStructure; node++) {
            apply(loadCase.force(node), node);
        }
        model.framework().turningNodes().forEach(node -> apply(loadCase.moment(node), loadCase::turnFreedom, node));
        for (LoadCase.TimedForce timed : loadCase.timedMoments()) {
            apply(timed.force().times(timed.curve().peak()), loadCase::turnFreedom, timed.nodes());
        }
        loadsStructure |= !loadCase.beamLoads().isEmpty();
        accelerate(loadCase.acceleration());
        for (LoadCase.TimedAcceleration timed : loadCase.timedAccelerations()) {
            accelerate(timed.acceleration().times(timed.curve().peak()));
        }
        for (LoadCase.TimedForce timed : loadCase.timedForces()) {
            apply(timed.force().times(timed.curve().peak()), timed.nodes());
        }
        for (LoadCase.Thrust thrust : loadCase.thrusts()) {
            Vec3 line = nodes.position(thrust.to()).minus(nodes.position(thrust.from()));
            apply(line.times(thrust.thrust() * thrust.curve().peak()), thrust.nodes());
        }
        return loadsSupport && !loadsStructure
                ? Optional.of("The loads all go straight into supports, so no bond carries them. Check the nodes that"
                        + " they act on, their directions, and the directions that are fixed.")
                : Optional.empty();
    }

    private void accelerate(Vec3 acceleration) {
        loadsStructure |= !acceleration.isZero()
                && (model.isFrame() || !model.bodies().boxes().isEmpty());
        for (int node = 0; node < model.nodes().count() && !loadsStructure; node++) {
            apply(acceleration.times(model.mass(node)), node);
        }
    }

    private void apply(Vec3 force, int... nodes) {
        apply(force, loadCase::freedom, nodes);
    }

    private void apply(Vec3 force, IntFunction<Freedom> freedom, int... nodes) {
        for (int i = 0; i < nodes.length && !force.isZero(); i++) {
            if (released.get(nodes[i]) || freedom.apply(nodes[i]).project(force).length() > ROUNDING * force.length()) {
                loadsStructure = true;
            } else {
                loadsSupport = true;
            }
        }
    }
}

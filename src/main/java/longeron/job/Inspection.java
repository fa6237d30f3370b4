package longeron.job;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import longeron.dynamics.Mechanics;
import longeron.dynamics.StabilityLimit;
import longeron.model.Fault;
import longeron.model.InputException;
import longeron.model.LoadCase;
import longeron.model.Structure;

/**
 * What can be said of a valid structure without simulating it.
 *
 * @param cases one entry, with an empty name, if the structure names none
 * @param runFaults what would stop a run but not a solve
 */
public record Inspection(List<Case> cases, List<Fault> warnings, List<Fault> runFaults) {
    /**
     * One load case.
     *
     * @param stableStep infinite if nothing bounds it, and empty if the structure cannot run
     */
    public record Case(String name, int supportedNodes, int heldDirections, OptionalDouble stableStep) {}

    public static Inspection of(Structure structure) {
        List<Case> cases = new ArrayList<>();
        List<Fault> runFaults = new ArrayList<>();
        for (String name : structure.caseNames().isEmpty() ? List.of("") : structure.caseNames()) {
            LoadCase loadCase = structure.loadCase(name);
            int supported = 0;
            int held = 0;
            for (int node = 0; node < structure.nodes().count(); node++) {
                supported += loadCase.freedom(node).dimensions() < 3 ? 1 : 0;
                held += 3 - loadCase.freedom(node).dimensions();
            }
            OptionalDouble step = OptionalDouble.empty();
            try {
                StabilityLimit limit = new StabilityLimit(new Mechanics(structure, loadCase));
                step = OptionalDouble.of(Double.isInfinite(limit.lowerBound()) ? limit.lowerBound() : limit.exact());
                if (structure.run().dt() != null) {
                    TimeGrid.step(structure.run(), limit, notice -> {});
                }
            } catch (InputException cannotRun) {
                runFaults.addAll(cannotRun.faults());
            }
            cases.add(new Case(name, supported, held, step));
        }
        return new Inspection(
                cases, Oddities.of(structure), runFaults.stream().distinct().toList());
    }
}

package longeron.dynamics.opencl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import longeron.dynamics.Mechanics;
import longeron.model.Curve;
import longeron.model.LoadCase;

/** What follows curves, filed by node and by bond. The curves themselves are numbered, for the schedule to tabulate. */
final class Drives {
    final Channels<LoadCase.TimedForce> forces;
    final Channels<LoadCase.Thrust> thrusts;
    final Channels<LoadCase.TimedExtension> extensions;
    final List<Curve> curves = new ArrayList<>();

    /** By identity, since a curve may be long to compare and is looked up for every bond. */
    private final IdentityHashMap<Curve, Integer> numbers = new IdentityHashMap<>();

    private final int nodeCount;

    Drives(Mechanics mechanics) {
        nodeCount = mechanics.nodeCount();
        forces = new Channels<>(nodeCount, mechanics.surroundings().timedForces(), LoadCase.TimedForce::nodes);
        thrusts = new Channels<>(nodeCount, mechanics.surroundings().thrusts(), LoadCase.Thrust::nodes);
        extensions = new Channels<>(
                mechanics.structure().bonds().count(), mechanics.law().drives(), LoadCase.TimedExtension::bonds);
        Map<Curve, Integer> distinct = new HashMap<>();
        mechanics.surroundings().timedForces().forEach(force -> add(force.curve(), distinct));
        mechanics.surroundings().thrusts().forEach(thrust -> add(thrust.curve(), distinct));
        mechanics.law().drives().forEach(drive -> add(drive.curve(), distinct));
    }

    private void add(Curve curve, Map<Curve, Integer> distinct) {
        if (distinct.putIfAbsent(curve, curves.size()) == null) {
            curves.add(curve);
        }
        numbers.put(curve, distinct.get(curve));
    }

    int number(Curve curve) {
        return numbers.getOrDefault(curve, 0);
    }

    /** By node and then thruster: the two nodes of its line. An unused thruster names its own node twice. */
    int[] aims() {
        int each = 2 * thrusts.count;
        int[] aims = new int[nodeCount * each];
        Arrays.setAll(aims, i -> {
            int node = i / each;
            int channel = i % each / 2;
            if (channel >= thrusts.used(node)) {
                return node;
            }
            return i % 2 == 0
                    ? thrusts.entry(node, channel).from()
                    : thrusts.entry(node, channel).to();
        });
        return aims;
    }
}

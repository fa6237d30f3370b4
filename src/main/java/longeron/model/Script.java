package longeron.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What happens in a run and what is watched: the events and the probes. */
record Script(List<Event> events, List<Integer> probedNodes, List<Integer> probedBonds) {
    /** Collects them by name, and finds their rows at the end. */
    static final class Builder {
        private record Loss(double time, List<String> bonds, List<String> nodes, boolean byHand) {}

        private final Faults faults;
        private final List<Given<Loss>> losses = new ArrayList<>();
        private final List<Given<List<String>>> nodeProbes = new ArrayList<>();
        private final List<Given<List<String>>> bondProbes = new ArrayList<>();

        Builder(Faults faults) {
            this.faults = faults;
        }

        void event(Place place, double time, List<String> remove, List<String> release, boolean byHand) {
            faults.require(place, "the event", "time", time, Range.NOT_NEGATIVE);
            if (remove.isEmpty() && release.isEmpty()) {
                faults.add(place, "the event needs bonds to remove or nodes to release.");
            }
            if (byHand && !remove.isEmpty()) {
                faults.add(place, "an event that is by_hand can only release nodes.");
            }
            losses.add(new Given<>(place, new Loss(time, List.copyOf(remove), List.copyOf(release), byHand)));
        }

        void probes(Place place, List<String> nodes, List<String> bonds) {
            nodeProbes.add(new Given<>(place, List.copyOf(nodes)));
            bondProbes.add(new Given<>(place, List.copyOf(bonds)));
        }

        Script finish(Groups.Finder nodes, Groups.Finder bonds) {
            List<Event> events = losses.stream()
                    .map(given -> new Event(
                            given.entry().time(),
                            bonds.find(given.entry().bonds(), given.place(), "event"),
                            nodes.find(given.entry().nodes(), given.place(), "event"),
                            given.entry().byHand()))
                    .sorted(Comparator.comparingDouble(Event::time))
                    .toList();
            return new Script(events, probed(nodeProbes, nodes), probed(bondProbes, bonds));
        }

        private static List<Integer> probed(List<Given<List<String>>> probes, Groups.Finder finder) {
            return probes.stream()
                    .flatMapToInt(given -> IntStream.of(finder.find(given.entry(), given.place(), "probe")))
                    .distinct()
                    .boxed()
                    .toList();
        }
    }
}

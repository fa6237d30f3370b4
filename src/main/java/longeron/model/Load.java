package longeron.model;

import java.util.List;

/** Something that acts on a structure. It is kept as the input gave it; {@link LoadCase} has the sum. */
public sealed interface Load {
    /** The case that it belongs to, or empty if it acts in every case. */
    String caseName();

    /** The same force on each of the nodes with these ids, fixed in direction. */
    record Force(List<String> nodes, Vec3 force, String caseName) implements Load {
        public Force {
            nodes = List.copyOf(nodes);
        }
    }

    /** Acts on every mass, as gravity does. */
    record Acceleration(Vec3 acceleration, String caseName) implements Load {}
}

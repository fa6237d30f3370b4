package longeron.model;

import java.util.List;

/**
 * A name for a list of ids. One name may serve for a list of nodes and for another of bonds.
 *
 * @param members ids, or the names of other groups
 */
public record Group(String name, Kind kind, List<String> members) {
    /** What the ids belong to. */
    public enum Kind {
        NODES,
        BONDS,
        /** Nodes where the group stands for nodes, and bonds where it stands for bonds. */
        EITHER
    }
}

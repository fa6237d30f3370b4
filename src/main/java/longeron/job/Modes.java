package longeron.job;

import java.util.List;
import java.util.stream.IntStream;
import longeron.model.Freedom;
import longeron.model.LoadCase;
import longeron.model.Structure;
import longeron.statics.Stiffness;
import longeron.statics.Unknowns;
import longeron.statics.modes.MassModel;
import longeron.statics.modes.Mode;
import longeron.statics.modes.NaturalModes;
import org.jspecify.annotations.Nullable;

/**
 * The lowest natural modes of a structure about its drawn shape.
 *
 * @param lowest in ascending order
 */
public record Modes(Structure structure, MassModel mass, List<Mode> lowest) {

    /** Finds them. A load case gives only its supports, so it need not be named if all cases share theirs. */
    public static Modes of(
            Structure structure, @Nullable String caseName, MassModel mass, int count, Listener listener) {
        LoadCase supports = structure.loadCase(caseName != null ? caseName : anyIfAlike(structure));
        Unknowns unknowns = Unknowns.of(structure, supports::freedom);
        Stiffness stiffness = Stiffness.drawn(structure);
        return new Modes(
                structure, mass, NaturalModes.lowest(structure, stiffness, unknowns, mass, count, listener::notice));
    }

    private static @Nullable String anyIfAlike(Structure structure) {
        List<String> names = structure.caseNames();
        if (names.size() < 2) {
            return null;
        }
        LoadCase first = structure.loadCase(names.get(0));
        boolean alike = names.stream()
                .skip(1)
                .map(structure::loadCase)
                .allMatch(other -> IntStream.range(0, structure.nodes().count())
                        .allMatch(node -> isSame(first.freedom(node), other.freedom(node))));
        return alike ? names.get(0) : null;
    }

    /** By the directions themselves, since the same line or plane may be given by opposite axes. */
    private static boolean isSame(Freedom a, Freedom b) {
        return a.dimensions() == b.dimensions() && a.and(b).dimensions() == a.dimensions();
    }
}

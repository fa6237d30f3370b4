package longeron.job;

import java.util.List;
import java.util.stream.IntStream;
import longeron.model.Freedom;
import longeron.model.LoadCase;
import longeron.model.Structure;
import longeron.statics.Preload;
import longeron.statics.Stiffness;
import longeron.statics.Unknowns;
import longeron.statics.modes.MassModel;
import longeron.statics.modes.Mode;
import longeron.statics.modes.NaturalModes;
import org.jspecify.annotations.Nullable;

/**
 * The lowest natural modes of a structure about its drawn shape, or about a loaded equilibrium.
 *
 * @param lowest in ascending order
 */
public record Modes(Structure structure, MassModel mass, boolean loaded, List<Mode> lowest) {

    /** Finds them. A load case gives only its supports, so it need not be named if all cases share theirs. */
    public static Modes of(
            Structure structure, @Nullable String caseName, MassModel mass, int count, Listener listener) {
        structure.requireTruss("the search for modes");
        LoadCase supports = structure.loadCase(caseName != null ? caseName : anyIfAlike(structure));
        Unknowns unknowns = Unknowns.of(structure, supports::freedom);
        return new Modes(
                structure,
                mass,
                false,
                NaturalModes.lowest(structure, Stiffness.drawn(structure), unknowns, mass, count, listener::notice));
    }

    /** Finds them about a load case's equilibrium, with its curves at a time, or with none, at their peaks. */
    public static Modes underLoad(
            Structure structure,
            @Nullable String caseName,
            @Nullable Double time,
            MassModel mass,
            int count,
            Listener listener) {
        structure.requireTruss("the search for modes");
        LoadCase loadCase = structure.loadCase(caseName);
        if (!structure.events().isEmpty()) {
            listener.notice("Events do not apply to modes: every bond and support is in place.");
        }
        Preload preload = new Preload(structure, loadCase, time, listener::notice);
        Unknowns unknowns = Unknowns.of(structure, loadCase::freedom);
        return new Modes(structure, mass, true, NaturalModes.lowest(preload, unknowns, mass, count, listener::notice));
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

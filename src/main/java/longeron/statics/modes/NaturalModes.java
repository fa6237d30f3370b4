package longeron.statics.modes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import longeron.model.InputException;
import longeron.model.Structure;
import longeron.statics.LooseDirections;
import longeron.statics.Stiffness;
import longeron.statics.Unknowns;

/** Finds the lowest natural modes of a structure, supported or free. */
public final class NaturalModes {
    private NaturalModes() {}

    /**
     * The lowest modes in ascending order, rigid ones included. Directions with no stiffness are held.
     *
     * @param count how many to find, or all if there are fewer
     * @param notes hears what the user should know
     * @throws InputException if nothing with mass can move, or the search would not fit in memory
     */
    public static List<Mode> lowest(
            Structure structure,
            Stiffness stiffness,
            Unknowns supported,
            MassModel model,
            int count,
            Consumer<String> notes) {
        LooseDirections loose = LooseDirections.find(stiffness, supported);
        Unknowns unknowns = loose.isEmpty() ? supported : loose.held();
        if (!loose.isEmpty()) {
            notes.accept(loose.note());
        }
        Mass mass = new Mass(structure, unknowns, model);
        int exist = mass.rank();
        if (exist == 0) {
            throw new InputException(
                    unknowns.size() == 0
                            ? "The structure has no modes: no node is free to move against a bond."
                            : "The structure has no modes: no node that can move has mass. Give a density, or a mass on nodes.");
        }
        if (count > exist) {
            notes.accept("The structure has only " + exist + (exist == 1 ? " mode" : " modes")
                    + ", one for each free direction with mass.");
        }
        // The shifted factors stay while the Sturm count makes its own.
        unknowns.pattern().requireMemory(2);
        Pencil pencil = new Pencil(structure, stiffness, unknowns, mass);
        int wanted = Math.min(count, exist);
        Basis found = new Search(pencil, wanted).run(notes);

        List<Mode> modes = new ArrayList<>();
        for (int i = 0; i < wanted; i++) {
            double eigenvalue = found.eigenvalue(i);
            modes.add(new Mode(
                    pencil.isRigid(eigenvalue, found.shape(i)) ? 0 : eigenvalue, unknowns.expand(found.shape(i))));
        }
        modes.sort(Comparator.comparingDouble(Mode::frequency));
        noteRigid(modes, exist, notes);
        return List.copyOf(modes);
    }

    private static void noteRigid(List<Mode> modes, int exist, Consumer<String> notes) {
        long rigid = modes.stream().filter(Mode::isRigid).count();
        if (rigid > 0) {
            notes.accept((rigid == 1 ? "1 mode has" : rigid + " modes have")
                    + " frequency 0: rigid-body motion or a mechanism, which stretches no bond."
                    + (rigid == modes.size() && rigid < exist ? " There may be more: raise --count." : ""));
        }
    }
}

package longeron.format.nastran;

import java.util.HashSet;
import java.util.Set;
import longeron.format.text.Notes;
import longeron.model.Fault;
import longeron.model.Faults;
import longeron.model.InputException;
import longeron.model.Place;

/** What reading one deck has to report. Many subcases may run into the same fault, which is still told once. */
final class Findings {
    private static final int MOST_REMEMBERED = 10_000;

    private final Faults faults;
    private final Notes notes;
    private final Set<Fault> told = new HashSet<>();
    private final Set<String> refused = new HashSet<>();

    Findings(Faults faults, Notes notes) {
        this.faults = faults;
        this.notes = notes;
    }

    void fault(Origin origin, String complaint) {
        fault(origin.place(), origin + " " + complaint);
    }

    void fault(Place place, String message) {
        Fault fault = new Fault(place, message);
        if (told.size() < MOST_REMEMBERED ? told.add(fault) : !told.contains(fault)) {
            faults.add(place, message);
        }
    }

    /** Runs a step, and records its fault so that reading can go on. */
    void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException failure) {
            failure.faults().forEach(fault -> fault(fault.place(), fault.message()));
        }
    }

    /** Refuses a kind of thing where it first appears: a shell model would otherwise give a fault for each element. */
    void refuse(Place place, String kind, String reason) {
        if (refused.add(kind)) {
            faults.add(place, kind + " is not supported" + reason);
        }
    }

    void skipped(String kind) {
        notes.skipped(kind);
    }

    void note(String remark) {
        notes.add(remark);
    }
}

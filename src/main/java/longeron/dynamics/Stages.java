package longeron.dynamics;

import java.util.Arrays;
import java.util.List;
import longeron.contact.Encounter;
import longeron.model.Form;

/** What acts in a sub-step besides bonds and loads: more forces before the nodes move, and projections after. */
public final class Stages {
    /** What may meet is listed at a fold, and is the fewer the sooner the next one comes. */
    private static final int CYCLE_WITH_SURFACES = 8;

    /** No bond force tells the fold interval how links and contact are doing. */
    private static final int CYCLE_WITH_PROJECTIONS = 64;

    public final Solids solids;
    public final Cores cores;
    public final Links links;
    public final Contacts contacts;

    private final int longestCycle;
    private final boolean damped;
    private final boolean objective;

    Stages(Mechanics mechanics) {
        solids = new Solids(mechanics.structure());
        cores = new Cores(mechanics.structure());
        links = new Links(mechanics);
        contacts = new Contacts(mechanics);
        damped = solids.any(law -> law.damping() > 0);
        objective = !solids.any(law -> law.model() == Form.Model.LINEAR);
        boolean drivesLinks = mechanics.law().drives().stream()
                .flatMapToInt(drive -> Arrays.stream(drive.bonds()))
                .anyMatch(mechanics.structure().bonds()::isLink);
        // Damping spares a rigid motion that is forecast, and an obstacle can change that at any step.
        boolean unforeseen = contacts.hasSurfaces()
                || (contacts.hasObstacles() && mechanics.structure().dampingRate() > 0);
        longestCycle = drivesLinks
                ? 1
                : unforeseen ? CYCLE_WITH_SURFACES : project() ? CYCLE_WITH_PROJECTIONS : Integer.MAX_VALUE;
    }

    public boolean addForces() {
        return !solids.elements().isEmpty() || !cores.all().isEmpty();
    }

    public boolean project() {
        return !links.isEmpty() || contacts.hasObstacles() || contacts.hasSurfaces();
    }

    public boolean isEmpty() {
        return !addForces() && !project();
    }

    boolean hasDampers() {
        return damped;
    }

    /** Whether all laws hold as they are in a frame that turns. */
    boolean allowTurning() {
        return objective;
    }

    int longestCycle() {
        return longestCycle;
    }

    void addForces(State state, double[] forces) {
        solids.addForces(state, forces);
        cores.addForces(state, forces);
    }

    double energy(State state) {
        return solids.energy(state) + cores.energy(state);
    }

    /** Projects the nodes at the end of a step. */
    public void project(State state, List<Encounter> encounters, Projections done) {
        links.relax(state, done);
        contacts.resolve(state, encounters, done);
    }
}

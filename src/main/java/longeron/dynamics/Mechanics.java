package longeron.dynamics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import longeron.model.Event;
import longeron.model.Fault;
import longeron.model.Freedom;
import longeron.model.InputException;
import longeron.model.LoadCase;
import longeron.model.Nodes;
import longeron.model.Structure;
import longeron.model.Vec3;
import longeron.model.Words;

/** A structure's equations of motion, in double: its masses, bonds, surroundings and events. */
public final class Mechanics {
    /** An event counts as due this share of a step early, so that rounding never puts it a step late. */
    private static final double EARLY = 1e-6;

    private final Structure structure;
    private final Nodes nodes;
    private final Vec3 origin;
    private final LoadCase loadCase;
    private final BondLaw law;
    private final Surroundings surroundings;
    private final Stages stages;
    private final boolean relaxing;
    private final List<Event> events;
    private final BitSet released = new BitSet();
    private final double[] masses;
    private final double[] inverseMasses;

    /** @throws InputException if there are several load cases, or a node that can move has no mass */
    public Mechanics(Structure structure) {
        this(structure, structure.loadCase(null));
    }

    /** @throws InputException if a node that can move has no mass */
    public Mechanics(Structure structure, LoadCase loadCase) {
        this(
                structure,
                loadCase,
                new BondLaw(structure, loadCase::extension, loadCase.timedExtensions(), true),
                new Surroundings(structure, loadCase),
                structure::mass,
                false);
    }

    /** The structure with made-up masses, under nothing but the given forces and extensions. */
    static Mechanics relaxing(
            Structure structure, LoadCase loadCase, double[] loads, IntToDoubleFunction extension, double[] masses) {
        return new Mechanics(
                structure,
                loadCase,
                new BondLaw(structure, extension, List.of(), false),
                new Surroundings(structure, loads),
                node -> masses[node],
                true);
    }

    private Mechanics(
            Structure structure,
            LoadCase loadCase,
            BondLaw law,
            Surroundings surroundings,
            IntToDoubleFunction mass,
            boolean relaxing) {
        this.structure = structure;
        this.loadCase = loadCase;
        this.law = law;
        this.surroundings = surroundings;
        this.relaxing = relaxing;
        nodes = structure.nodes();
        origin = nodes.count() == 0 ? Vec3.ZERO : nodes.position(0);
        events = relaxing ? List.of() : structure.events();
        events.forEach(event -> Arrays.stream(event.released()).forEach(released::set));
        masses = new double[nodes.count()];
        inverseMasses = new double[nodes.count()];
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < nodes.count(); i++) {
            masses[i] = mass.applyAsDouble(i);
            inverseMasses[i] = widestFreedom(i).dimensions() == 0 ? 0 : 1 / masses[i];
            if (Double.isInfinite(inverseMasses[i])) {
                faults.add(new Fault(
                        nodes.place(i),
                        "node " + Words.quote(nodes.id(i)) + " is free to move but has no mass."
                                + " Give it a mass, or give its bonds a density."));
            }
        }
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
        stages = new Stages(this);
    }

    public Structure structure() {
        return structure;
    }

    public LoadCase loadCase() {
        return loadCase;
    }

    public BondLaw law() {
        return law;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    public Stages stages() {
        return stages;
    }

    boolean hasDampers() {
        return law.hasDampers() || stages.hasDampers();
    }

    /** Whether this is a {@link Relaxation}, whose states carry damping and their imbalance. */
    public boolean isRelaxing() {
        return relaxing;
    }

    /** Whether the work of the steady loads accounts for all change of energy. */
    public boolean conservesEnergy() {
        return !isDriven() && !hasDampers() && !law.canLoseBonds() && !surroundings.varyInSpace();
    }

    /** Whether energy may come from elsewhere than the steady loads. */
    boolean isDriven() {
        return surroundings.drive()
                || !law.drives().isEmpty()
                || stages.project()
                || !structure.bodies().boxes().isEmpty();
    }

    public int nodeCount() {
        return nodes.count();
    }

    public double mass(int node) {
        return masses[node];
    }

    /** 1/m, or zero for a node that can never move. */
    public double inverseMass(int node) {
        return inverseMasses[node];
    }

    /** The acceleration that a force gives a node, in its free directions. */
    Vec3 give(int node, Vec3 force, State state) {
        return state.freedom(node).project(force).times(inverseMasses[node]);
    }

    /** The freedom that a node has once all events are past. */
    Freedom widestFreedom(int node) {
        return released.get(node) ? Freedom.FREE : loadCase.freedom(node);
    }

    /** The displacements at the start, which are the moves of the supports. */
    double[] startingDisplacement() {
        double[] displacement = new double[3 * nodes.count()];
        for (int i = 0; i < nodes.count(); i++) {
            loadCase.move(i).store(displacement, i);
        }
        return displacement;
    }

    /** Where a node is, measured from the drawn first node and without the drift, so that the numbers stay small. */
    public Vec3 place(int node, double[] displacement) {
        return nodes.position(node).minus(origin).plus(Vec3.at(displacement, node));
    }

    /** The true position of a point that is given as {@link #place} gives them. */
    public Vec3 absolute(Vec3 place, State state) {
        return place.plus(origin).plus(state.drift());
    }

    /** The steps until the next event is due: zero or less if one is. */
    long stepsToEvent(State state) {
        return state.eventsDone == events.size()
                ? Long.MAX_VALUE
                : (long) Math.ceil((events.get(state.eventsDone).time() - state.time(0)) / state.dt - EARLY);
    }

    /** Does what belongs to reaching a step: moves the curves on, records peaks, breaks bonds, and applies events. */
    public void arrive(State state) {
        law.extend(state);
        law.observe(state);
        while (stepsToEvent(state) <= 0) {
            Event event = events.get(state.eventsDone++);
            Arrays.stream(event.removed())
                    .filter(bond -> !state.isLost(bond))
                    .forEach(bond -> state.brokenAt[bond] = state.time(0));
            if (!(event.byHand() && state.handsOn)) {
                release(event, state);
            }
        }
    }

    /** Lets the events that are by hand happen, if they release a node. */
    void grab(int node, State state) {
        events.stream()
                .filter(event -> event.byHand()
                        && state.freedom(node).dimensions() < 3
                        && Arrays.stream(event.released()).anyMatch(each -> each == node))
                .forEach(event -> release(event, state));
    }

    private void release(Event event, State state) {
        if (event.released().length > 0) {
            int[] all = IntStream.concat(Arrays.stream(state.supports.released()), Arrays.stream(event.released()))
                    .distinct()
                    .toArray();
            state.supports = new Supports(this, all, state.displacement);
        }
    }

    /** Writes the sum of each node's loads and its bonds' forces, in held directions too. */
    void sumForces(State state, double[] forces) {
        surroundings.writeForces(state, forces);
        law.addForces(state, forces);
        stages.addForces(state, forces);
    }

    /** Writes each node's acceleration: what the leapfrog adds to its velocity in this step, over dt. */
    public void accelerations(State state, double[] result) {
        sumForces(state, result);
        Field field = surroundings.field(state.time(0));
        if (surroundings.dampingRate() > 0) {
            field = withDamping(field, state, result);
        }
        accelerate(state, field, result);
    }

    /** Adds damping towards the rigid motion that the structure has at the whole step. */
    private Field withDamping(Field field, State state, double[] forces) {
        double[] velocity = forces.clone();
        accelerate(state, field, velocity);
        Arrays.setAll(velocity, i -> state.velocity[i] + velocity[i] * state.dt / 2);
        Supports.Resultant rigid = state.supports.resultant(state.displacement, velocity);
        return field.damping(
                surroundings.dampingRate(),
                absolute(rigid.centre(), state),
                rigid.mean(),
                state.supports.spin(rigid.inertia(), rigid.moment()));
    }

    /** Turns forces into accelerations, in place, with the field's added. */
    void accelerate(State state, Field field, double[] forces) {
        if (!surroundings.varyInSpace()) {
            accelerateUniformly(state, field.uniform(), forces);
            return;
        }
        double kept = 1 - field.resistedShare(state.dt);
        for (int i = 0; i < inverseMasses.length; i++) {
            Vec3 ambient = field.at(absolute(place(i, state.displacement), state), Vec3.at(state.velocity, i));
            Vec3 first = state.freedom(i)
                    .project(Vec3.at(forces, i).times(inverseMasses[i]).plus(ambient))
                    .times(kept);
            state.freedom(i)
                    .project(first.plus(field.coriolis().times(first).times(kept * state.dt / 2)))
                    .store(forces, i);
        }
    }

    /** The common case in scalars, since the compiler does not rid the loop above of its vectors. */
    private void accelerateUniformly(State state, Vec3 gravity, double[] forces) {
        for (int i = 0; i < inverseMasses.length; i++) {
            double x = forces[3 * i] * inverseMasses[i] + gravity.x();
            double y = forces[3 * i + 1] * inverseMasses[i] + gravity.y();
            double z = forces[3 * i + 2] * inverseMasses[i] + gravity.z();
            Freedom freedom = state.freedom(i);
            Vec3 axis = freedom.axis();
            double whole = freedom.dimensions() >= 2 ? 1 : 0;
            double along = (1 - 2 * whole) * (axis.x() * x + axis.y() * y + axis.z() * z);
            forces[3 * i] = whole * x + along * axis.x();
            forces[3 * i + 1] = whole * y + along * axis.y();
            forces[3 * i + 2] = whole * z + along * axis.z();
        }
    }

    /** The velocities at the state's whole step. It notes what links and contact do in that step. */
    double[] wholeStepVelocity(State state, Projections done) {
        double[] velocity = new double[state.velocity.length];
        accelerations(state, velocity);
        if (stages.project()) {
            // What links and contact do in this step shows only when it is taken.
            State next = state.copy();
            Arrays.setAll(next.velocity, i -> state.velocity[i] + velocity[i] * state.dt);
            Arrays.setAll(next.displacement, i -> state.displacement[i] + next.velocity[i] * state.dt);
            stages.project(next, stages.contacts.near(state, 1), done);
            if (state.time(0) > 0) {
                Arrays.setAll(velocity, i -> (next.velocity[i] - state.velocity[i]) / state.dt);
            } else {
                // The half kick back from the start left them out, so they act for only half of the first step.
                Arrays.setAll(done.tensions, bond -> 2 * done.tensions[bond]);
            }
        }
        Arrays.setAll(velocity, i -> state.velocity[i] + velocity[i] * state.dt / 2);
        return velocity;
    }
}

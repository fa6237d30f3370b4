package longeron.dynamics;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import longeron.model.Body;
import longeron.model.Bonds;
import longeron.model.BoxState;
import longeron.model.Form;
import longeron.model.Freedom;
import longeron.model.Part;
import longeron.model.Structure;
import longeron.model.Turn;
import longeron.model.Vec3;

/** The structure at one whole step, with velocities that belong to that step. It never changes. */
public final class Snapshot {
    private final Mechanics mechanics;
    private final State state;
    private final double[] velocity;

    private final Projections projections;

    Snapshot(Mechanics mechanics, State live) {
        this.mechanics = mechanics;
        state = live.copy();
        projections = new Projections(mechanics);
        velocity = mechanics.wholeStepVelocity(state, projections);
    }

    /** A state to go on from. */
    State state() {
        return state.copy();
    }

    public Checkpoint checkpoint() {
        State own = state.copy();
        return new Checkpoint(
                time(),
                own.dt,
                own.drift(),
                own.displacement,
                own.velocity,
                own.brokenAt,
                own.supports.released().clone(),
                own.forceMin,
                own.forceMax,
                boxes());
    }

    public long step() {
        return state.step();
    }

    public double time() {
        return state.time(0);
    }

    public Vec3 displacement(int node) {
        return deflection(node).plus(state.drift());
    }

    /** The displacement without the travel that all nodes share, which would cost it digits. */
    public Vec3 deflection(int node) {
        return Vec3.at(state.displacement, node);
    }

    /** The travel that all nodes share. */
    public Vec3 drift() {
        return state.drift();
    }

    /** A node's freedom, once the events so far have happened. */
    public Freedom freedom(int node) {
        return state.freedom(node);
    }

    public Vec3 velocity(int node) {
        return Vec3.at(velocity, node);
    }

    /** A bond's length less that at which it now carries no force, or NaN if it is lost. */
    public double stretch(int bond) {
        return state.isLost(bond) ? Double.NaN : mechanics.law().stretch(bond, state);
    }

    /** A bond's elastic force, tension positive. A link's is what holds it to its length in this step. */
    public double force(int bond) {
        return isLink(bond) ? projections.tensions[bond] : mechanics.law().tension(bond, state);
    }

    private boolean isLink(int bond) {
        return mechanics.structure().bonds().isLink(bond);
    }

    /** The time at which a bond broke or was removed, or NaN. */
    public double brokenAt(int bond) {
        return state.isLost(bond) ? state.brokenAt[bond] : Double.NaN;
    }

    /** The least force at any step so far, or NaN if peaks are not kept. */
    public double forceMin(int bond) {
        return bond < state.forceMin.length && !isLink(bond) ? state.forceMin[bond] + 0.0 : Double.NaN;
    }

    /** The greatest force at any step so far, or NaN if peaks are not kept. */
    public double forceMax(int bond) {
        return bond < state.forceMax.length && !isLink(bond) ? state.forceMax[bond] + 0.0 : Double.NaN;
    }

    public List<BoxState> boxes() {
        return List.of(state.boxes);
    }

    /** A box's state, or the centre of mass of any other body as if it were one. */
    public BoxState body(Part part) {
        Structure structure = mechanics.structure();
        if (part.isBox()) {
            return state.boxes[structure.bodies().boxes().indexOf(part.body())];
        }
        Vec3 centre =
                part.mean(structure, node -> structure.nodes().position(node).plus(displacement(node)));
        return new BoxState(centre, Turn.NONE, part.mean(structure, this::velocity), Vec3.ZERO, 0);
    }

    /** Where things press on each other. */
    public Stream<Vec3> touches() {
        return Stream.concat(
                state.touches.stream(),
                projections
                        .touchingNodes()
                        .mapToObj(node ->
                                mechanics.structure().nodes().position(node).plus(displacement(node))));
    }

    /** Hands over each node of a shell, with the way from it to its place in the core. */
    public void eachCoreTie(BiConsumer<Integer, Vec3> action) {
        mechanics.stages().cores.eachMiss(state, action);
    }

    /** Those of the nodes and the boxes together. */
    public MassMoments moments() {
        MassMoments all = MassMoments.of(mechanics, state.displacement, velocity);
        List<Body> boxes = mechanics.structure().bodies().boxes();
        for (int i = 0; i < boxes.size(); i++) {
            all = all.and(MassMoments.of(
                    (Form.Box) boxes.get(i).form(), state.boxes[i], mechanics.absolute(Vec3.ZERO, state)));
        }
        return all;
    }

    public Energy energy() {
        Bonds bonds = mechanics.structure().bonds();
        double strain = mechanics.stages().energy(state);
        for (int i = 0; i < bonds.count(); i++) {
            double stretch = state.isLost(i) ? 0 : stretch(i);
            strain += bonds.stiffness(i, stretch) * stretch * stretch / 2;
        }
        double work = 0;
        for (int i = 0; i < mechanics.nodeCount(); i++) {
            work += mechanics
                    .surroundings()
                    .steadyForce(i)
                    .plus(mechanics.surroundings().steadyGravity().times(mechanics.mass(i)))
                    .dot(displacement(i).minus(mechanics.loadCase().move(i)));
        }
        MassMoments body = moments();
        return new Energy(body.mass() * body.velocity().dot(body.velocity()) / 2, body.energy(), strain, work);
    }

    /** ‖N − N_reference‖₂ / ‖N_reference‖₂ over all bonds. Where the reference has no force at all, 0 or 1. */
    public double forceError(Snapshot reference) {
        double error = 0;
        double size = 0;
        for (int i = 0; i < mechanics.structure().bonds().count(); i++) {
            double expected = reference.force(i);
            double difference = force(i) - expected;
            error += difference * difference;
            size += expected * expected;
        }
        return size > 0 ? Math.sqrt(error / size) : Math.signum(error);
    }
}

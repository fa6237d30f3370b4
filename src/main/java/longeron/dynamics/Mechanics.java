package longeron.dynamics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import longeron.model.Bonds;
import longeron.model.Fault;
import longeron.model.Freedom;
import longeron.model.InputException;
import longeron.model.LoadCase;
import longeron.model.Nodes;
import longeron.model.Structure;
import longeron.model.Vec3;

/** A structure as the equations of motion see it, and its force law in double. The law's twin is kernels/bond.cl. */
public final class Mechanics {
    private final Structure structure;
    private final Nodes nodes;
    private final Bonds bonds;
    private final Vec3 origin;
    private final LoadCase loadCase;
    private final boolean relaxing;
    private final Vec3 gravity;
    private final double[] masses;
    private final double[] inverseMasses;

    /** Triples by node. */
    private final double[] drawn;

    /** Triples by node. */
    private final double[] loads;

    /** By bond: the drawn length squared less the rest length squared. Exactly zero where the two are the same. */
    private final double[] drawnExcess;

    private final Vec3 meanAcceleration;

    /** @throws InputException if there are several load cases, or a node that can move has no mass */
    public Mechanics(Structure structure) {
        this(structure, structure.loadCase(null));
    }

    /** @throws InputException if a node that can move has no mass */
    public Mechanics(Structure structure, LoadCase loadCase) {
        this(structure, loadCase, structure::mass, false);
    }

    /** The structure with made-up masses. Its true weight becomes a load, so the equilibrium stays the same. */
    static Mechanics relaxing(Structure structure, LoadCase loadCase, double[] masses) {
        return new Mechanics(structure, loadCase, node -> masses[node], true);
    }

    private Mechanics(Structure structure, LoadCase loadCase, IntToDoubleFunction mass, boolean relaxing) {
        this.structure = structure;
        this.loadCase = loadCase;
        this.relaxing = relaxing;
        nodes = structure.nodes();
        bonds = structure.bonds();
        origin = nodes.position(0);
        gravity = relaxing ? Vec3.ZERO : loadCase.acceleration();
        masses = new double[nodes.count()];
        inverseMasses = new double[nodes.count()];
        drawn = new double[3 * nodes.count()];
        loads = new double[3 * nodes.count()];
        Vec3 asWeight = loadCase.acceleration().minus(gravity);
        Vec3 total = Vec3.ZERO;
        for (int i = 0; i < nodes.count(); i++) {
            masses[i] = mass.applyAsDouble(i);
            inverseMasses[i] = freedom(i).dimensions() == 0 ? 0 : 1 / masses[i];
            nodes.position(i).store(drawn, i);
            loadCase.force(i).plus(asWeight.times(structure.mass(i))).store(loads, i);
            total = total.plus(load(i));
        }
        requireMasses();
        meanAcceleration = gravity.plus(total.times(structure.totalMass() > 0 ? 1 / structure.totalMass() : 0));
        drawnExcess = new double[bonds.count()];
        for (int i = 0; i < drawnExcess.length; i++) {
            double length = drawnSpan(i).length();
            drawnExcess[i] = (length - bonds.restLength(i)) * (length + bonds.restLength(i));
        }
    }

    private void requireMasses() {
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < nodes.count(); i++) {
            if (mass(i) == 0 && freedom(i).dimensions() > 0) {
                faults.add(new Fault(
                        nodes.place(i),
                        "node \"" + nodes.id(i) + "\" is free to move but has no mass."
                                + " Give it a mass, or give its bonds a density."));
            }
        }
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
    }

    public LoadCase loadCase() {
        return loadCase;
    }

    /** Whether this is a {@link Relaxation}, whose states carry damping and their imbalance. */
    public boolean isRelaxing() {
        return relaxing;
    }

    /** The displacements at the start, which are the moves of the supports. */
    double[] startingDisplacement() {
        double[] displacement = new double[drawn.length];
        for (int i = 0; i < nodes.count(); i++) {
            loadCase.move(i).store(displacement, i);
        }
        return displacement;
    }

    /** The greater of a bond's stiffnesses when pulled and when pushed. */
    public double greatestStiffness(int bond) {
        return Math.max(bonds.stiffness(bond), bonds.pushStiffness(bond));
    }

    public Structure structure() {
        return structure;
    }

    public int nodeCount() {
        return nodes.count();
    }

    public double mass(int node) {
        return masses[node];
    }

    /** 1/m, or zero for a node that cannot move. */
    public double inverseMass(int node) {
        return inverseMasses[node];
    }

    public Freedom freedom(int node) {
        return loadCase.freedom(node);
    }

    public Vec3 load(int node) {
        return Vec3.at(loads, node);
    }

    public Vec3 gravity() {
        return gravity;
    }

    /** The acceleration that the loads would give the centre of mass if nothing held it. */
    Vec3 meanAcceleration() {
        return meanAcceleration;
    }

    /** Where a node is, measured from the drawn first node and without the drift, so that the numbers stay small. */
    public Vec3 place(int node, double[] displacement) {
        return nodes.position(node).minus(origin).plus(Vec3.at(displacement, node));
    }

    public double drawnExcess(int bond) {
        return drawnExcess[bond];
    }

    private Vec3 drawnSpan(int bond) {
        return nodes.position(bonds.b(bond)).minus(nodes.position(bonds.a(bond)));
    }

    private Vec3 apart(int bond, double[] displacement) {
        return Vec3.at(displacement, bonds.b(bond)).minus(Vec3.at(displacement, bonds.a(bond)));
    }

    /** The vector from a bond's end a to its end b. */
    public Vec3 span(int bond, double[] displacement) {
        return drawnSpan(bond).plus(apart(bond, displacement));
    }

    /** l − l₀, as (l² − l₀²)/(l + l₀), which keeps its digits however small it is. */
    public double stretch(int bond, double[] displacement) {
        Vec3 asDrawn = drawnSpan(bond);
        Vec3 apart = apart(bond, displacement);
        Vec3 span = asDrawn.plus(apart);
        return (drawnExcess[bond] + asDrawn.plus(span).dot(apart)) / (span.length() + bonds.restLength(bond));
    }

    /** A bond's elastic force, tension positive. */
    public double tension(int bond, double[] displacement) {
        double stretch = stretch(bond, displacement);
        // Adding zero turns the −0 of a slack cable into 0.
        return bonds.stiffness(bond, stretch) * stretch + 0.0;
    }

    /**
     * Adds to each velocity its node's acceleration over the given time.
     *
     * @param forces scratch space, as long as the velocities
     */
    public void kick(double[] displacement, double[] velocity, double time, double[] forces) {
        sumForces(displacement, forces);
        for (int i = 0; i < inverseMasses.length; i++) {
            double x = forces[3 * i] * inverseMasses[i] + gravity.x();
            double y = forces[3 * i + 1] * inverseMasses[i] + gravity.y();
            double z = forces[3 * i + 2] * inverseMasses[i] + gravity.z();
            // Freedom.project in scalars, since the compiler does not rid this loop of its vectors.
            Freedom freedom = freedom(i);
            Vec3 axis = freedom.axis();
            double whole = freedom.dimensions() >= 2 ? 1 : 0;
            double along = (1 - 2 * whole) * (axis.x() * x + axis.y() * y + axis.z() * z);
            velocity[3 * i] += (whole * x + along * axis.x()) * time;
            velocity[3 * i + 1] += (whole * y + along * axis.y()) * time;
            velocity[3 * i + 2] += (whole * z + along * axis.z()) * time;
        }
    }

    /** Writes the sum of each node's load and its bonds' forces, in held directions too. */
    void sumForces(double[] displacement, double[] forces) {
        System.arraycopy(loads, 0, forces, 0, loads.length);
        for (int i = 0; i < drawnExcess.length; i++) {
            addBondForce(i, displacement, forces);
        }
    }

    /** The same law as {@link #tension}, in scalars: this is the host's inner loop. */
    private void addBondForce(int bond, double[] displacement, double[] forces) {
        int a = 3 * bonds.a(bond);
        int b = 3 * bonds.b(bond);
        double drawnX = drawn[b] - drawn[a];
        double drawnY = drawn[b + 1] - drawn[a + 1];
        double drawnZ = drawn[b + 2] - drawn[a + 2];
        double apartX = displacement[b] - displacement[a];
        double apartY = displacement[b + 1] - displacement[a + 1];
        double apartZ = displacement[b + 2] - displacement[a + 2];
        double x = drawnX + apartX;
        double y = drawnY + apartY;
        double z = drawnZ + apartZ;
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length == 0) {
            return;
        }
        double excess = drawnExcess[bond] + (drawnX + x) * apartX + (drawnY + y) * apartY + (drawnZ + z) * apartZ;
        double pull = bonds.stiffness(bond, excess) * excess / (length * (length + bonds.restLength(bond)));
        forces[a] += pull * x;
        forces[a + 1] += pull * y;
        forces[a + 2] += pull * z;
        forces[b] -= pull * x;
        forces[b + 1] -= pull * y;
        forces[b + 2] -= pull * z;
    }
}

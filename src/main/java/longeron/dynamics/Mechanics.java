package longeron.dynamics;

import java.util.ArrayList;
import java.util.List;
import longeron.model.Bonds;
import longeron.model.Fault;
import longeron.model.Freedom;
import longeron.model.InputException;
import longeron.model.Nodes;
import longeron.model.Structure;
import longeron.model.Vec3;

/** A structure as the equations of motion see it, and its force law in double. The law's twin is kernels/bond.cl. */
public final class Mechanics {
    private final Structure structure;
    private final Nodes nodes;
    private final Bonds bonds;
    private final Vec3 origin;
    private final Freedom[] freedoms = new Freedom[8];

    /** Triples by node. */
    private final double[] drawn;

    /** By bond: the drawn length squared less the rest length squared. Exactly zero where the two are the same. */
    private final double[] drawnExcess;

    private final Vec3 meanAcceleration;

    /** @throws InputException if a node that can move has no mass */
    public Mechanics(Structure structure) {
        this.structure = structure;
        nodes = structure.nodes();
        bonds = structure.bonds();
        origin = nodes.position(0);
        for (int mask = 0; mask < freedoms.length; mask++) {
            freedoms[mask] = Freedom.fixing(mask);
        }
        drawn = new double[3 * nodes.count()];
        for (int i = 0; i < nodes.count(); i++) {
            nodes.position(i).store(drawn, i);
        }
        drawnExcess = new double[bonds.count()];
        for (int i = 0; i < drawnExcess.length; i++) {
            double length = drawnSpan(i).length();
            drawnExcess[i] = (length - bonds.restLength(i)) * (length + bonds.restLength(i));
        }
        Vec3 load = Vec3.ZERO;
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < nodes.count(); i++) {
            load = load.plus(load(i));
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
        meanAcceleration = gravity().plus(load.times(structure.totalMass() > 0 ? 1 / structure.totalMass() : 0));
    }

    public Structure structure() {
        return structure;
    }

    public int nodeCount() {
        return nodes.count();
    }

    public double mass(int node) {
        return structure.mass(node);
    }

    /** 1/m, or zero for a node that cannot move. */
    public double inverseMass(int node) {
        return freedom(node).dimensions() == 0 ? 0 : 1 / mass(node);
    }

    public Freedom freedom(int node) {
        return freedoms[nodes.fixed(node)];
    }

    public Vec3 load(int node) {
        return nodes.force(node);
    }

    public Vec3 gravity() {
        return structure.gravity();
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
        return bonds.stiffness(bond) * stretch(bond, displacement);
    }

    /**
     * Adds to each velocity its node's acceleration over the given time.
     *
     * @param forces scratch space, as long as the velocities
     */
    public void kick(double[] displacement, double[] velocity, double time, double[] forces) {
        for (int i = 0; i < nodes.count(); i++) {
            load(i).store(forces, i);
        }
        for (int i = 0; i < drawnExcess.length; i++) {
            addBondForce(i, displacement, forces);
        }
        for (int i = 0; i < nodes.count(); i++) {
            Vec3 acceleration = Vec3.at(forces, i).times(inverseMass(i)).plus(gravity());
            freedom(i).project(acceleration).times(time).addTo(velocity, i);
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
        double pull = bonds.stiffness(bond) * excess / (length * (length + bonds.restLength(bond)));
        forces[a] += pull * x;
        forces[a + 1] += pull * y;
        forces[a + 2] += pull * z;
        forces[b] -= pull * x;
        forces[b + 1] -= pull * y;
        forces[b + 2] -= pull * z;
    }
}

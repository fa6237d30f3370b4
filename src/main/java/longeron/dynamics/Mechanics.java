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
        Vec3 drawn = drawnSpan(bond);
        Vec3 apart = apart(bond, displacement);
        Vec3 span = drawn.plus(apart);
        return (drawnExcess[bond] + drawn.plus(span).dot(apart)) / (span.length() + bonds.restLength(bond));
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

    private void addBondForce(int bond, double[] displacement, double[] forces) {
        Vec3 span = span(bond, displacement);
        double length = span.length();
        Vec3 force = span.times(length == 0 ? 0 : tension(bond, displacement) / length);
        force.addTo(forces, bonds.a(bond));
        force.times(-1).addTo(forces, bonds.b(bond));
    }
}

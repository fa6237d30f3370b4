package longeron.mechanics;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import longeron.math.Mat3;
import longeron.math.Vec3;
import longeron.math.Vectors;
import longeron.model.Bonds;
import longeron.model.Model;
import longeron.model.Nodes;
import longeron.sparse.SymmetricMatrix;

/**
 * The stiffness matrix of all bonds, held as a {@link BondTangent} for each. A product takes the difference of a bond's
 * ends first, so the large, nearly rigid motions of a slender structure cancel before any rounding. An assembled matrix
 * loses those digits, and so serves only as a preconditioner.
 */
public final class BarStiffness implements Operator {
    private final Model model;
    private final Bonds bonds;
    private final double[] directions;
    private final double[] axial;
    private final double[] transverse;

    private BarStiffness(Model model, double[] directions, double[] axial, double[] transverse) {
        this.model = model;
        bonds = model.bonds();
        this.directions = directions;
        this.axial = axial;
        this.transverse = transverse;
    }

    static BarStiffness of(Model model, IntFunction<BondTangent> tangents) {
        int count = model.bonds().count();
        double[] directions = new double[3 * count];
        double[] axial = new double[count];
        double[] transverse = new double[count];
        for (int i = 0; i < count; i++) {
            BondTangent tangent = tangents.apply(i);
            tangent.direction().store(directions, i);
            axial[i] = tangent.axial();
            transverse[i] = tangent.transverse();
        }
        return new BarStiffness(model, directions, axial, transverse);
    }

    /** The stiffness of the drawn shape with no forces, and every cable taut. A beam has no direction, and so no part in it. */
    public static BarStiffness drawn(Model model) {
        Bonds bonds = model.bonds();
        double[] directions = new double[3 * bonds.count()];
        double[] axial = new double[bonds.count()];
        for (int i = 0; i < axial.length; i++) {
            if (!bonds.isBeam(i)) {
                storeDirection(model.nodes(), bonds.a(i), bonds.b(i), directions, 3 * i);
            }
            axial[i] = bonds.stiffness(i);
        }
        return new BarStiffness(model, directions, axial, new double[axial.length]);
    }

    private static void storeDirection(Nodes nodes, int a, int b, double[] directions, int at) {
        double length = nodes.distance(a, b);
        for (int axis = 0; axis < 3 && length > 0; axis++) {
            directions[at + axis] = (nodes.coordinate(b, axis) - nodes.coordinate(a, axis)) / length;
        }
    }

    /** The same with another axial stiffness for each bond. */
    public BarStiffness withAxial(IntToDoubleFunction stiffness) {
        return new BarStiffness(model, directions, byBond(stiffness), transverse);
    }

    /** The same with no geometric stiffness in the bonds whose force is no greater than {@code least}. */
    public BarStiffness ignoringForcesBelow(double least, double[] forces) {
        return withTransverse(i -> Math.abs(forces[i]) > least ? transverse[i] : 0);
    }

    /** The same with another geometric stiffness for each bond. */
    public BarStiffness withTransverse(IntToDoubleFunction stiffness) {
        return new BarStiffness(model, directions, axial, byBond(stiffness));
    }

    /** The same with the geometric stiffness that these forces give the drawn shape, in place of its own. */
    public BarStiffness under(double[] forces) {
        return withTransverse(i -> bonds.isBeam(i)
                ? 0
                : Bars.geometricStiffness(forces[i], model.nodes().distance(bonds.a(i), bonds.b(i))));
    }

    public double axial(int bond) {
        return axial[bond];
    }

    public Model model() {
        return model;
    }

    public BondTangent tangent(int bond) {
        return new BondTangent(direction(bond), axial[bond], transverse[bond]);
    }

    /** The unit vector from a bond's end a to its end b. */
    public Vec3 direction(int bond) {
        return Vec3.at(directions, bond);
    }

    public boolean hasGeometricPart() {
        return Vectors.largest(transverse) > 0;
    }

    public boolean hasSameAxial(BarStiffness other) {
        return Arrays.equals(axial, other.axial);
    }

    /** How a motion moves a bond's end b relative to its end a. */
    public Vec3 apart(int bond, double[] motion) {
        return Vec3.at(motion, bonds.b(bond)).minus(Vec3.at(motion, bonds.a(bond)));
    }

    /** What a motion adds to each bond's length, to first order. */
    public double[] stretches(double[] motion) {
        return byBond(i -> stretch(i, motion));
    }

    private double stretch(int bond, double[] motion) {
        int a = 3 * bonds.a(bond);
        int b = 3 * bonds.b(bond);
        return directions[3 * bond] * (motion[b] - motion[a])
                + directions[3 * bond + 1] * (motion[b + 1] - motion[a + 1])
                + directions[3 * bond + 2] * (motion[b + 2] - motion[a + 2]);
    }

    /** The loads on the nodes that the given tensions would balance. */
    public double[] balancedBy(double[] tensions) {
        return balancedBy(tensions, model.nodes().count());
    }

    /** The same as a full vector of this many triples. */
    public double[] balancedBy(double[] tensions, int triples) {
        double[] loads = new double[3 * triples];
        for (int i = 0; i < tensions.length; i++) {
            int a = 3 * bonds.a(i);
            int b = 3 * bonds.b(i);
            for (int axis = 0; axis < 3; axis++) {
                double force = directions[3 * i + axis] * tensions[i];
                loads[b + axis] += force;
                loads[a + axis] -= force;
            }
        }
        return loads;
    }

    /** In scalars, since this is the inner loop of every iteration. */
    @Override
    public void addProduct(double scale, double[] motion, double[] loads) {
        for (int i = 0; i < axial.length; i++) {
            int a = 3 * bonds.a(i);
            int b = 3 * bonds.b(i);
            double x = motion[b] - motion[a];
            double y = motion[b + 1] - motion[a + 1];
            double z = motion[b + 2] - motion[a + 2];
            double hx = directions[3 * i];
            double hy = directions[3 * i + 1];
            double hz = directions[3 * i + 2];
            double along = scale * (axial[i] - transverse[i]) * (hx * x + hy * y + hz * z);
            double spring = scale * transverse[i];
            double fx = hx * along + x * spring;
            double fy = hy * along + y * spring;
            double fz = hz * along + z * spring;
            loads[b] += fx;
            loads[b + 1] += fy;
            loads[b + 2] += fz;
            loads[a] -= fx;
            loads[a + 1] -= fy;
            loads[a + 2] -= fz;
        }
    }

    @Override
    public void addTo(SymmetricMatrix matrix, Dofs dofs, double scale) {
        double[] own = new double[9 * model.nodes().count()];
        for (int i = 0; i < axial.length; i++) {
            if (bonds.isBeam(i)) {
                continue;
            }
            BondTangent between = new BondTangent(direction(i), -scale * axial[i], -scale * transverse[i]);
            dofs.addBlock(matrix, bonds.a(i), bonds.b(i), between.matrix());
            between.addTo(own, bonds.a(i));
            between.addTo(own, bonds.b(i));
        }
        Vectors.scale(own, -1);
        for (int node = 0; node < own.length / 9; node++) {
            Mat3 block = new Mat3(Vec3.at(own, 3 * node), Vec3.at(own, 3 * node + 1), Vec3.at(own, 3 * node + 2));
            dofs.addBlock(matrix, node, node, block);
        }
    }

    private double[] byBond(IntToDoubleFunction value) {
        double[] values = new double[axial.length];
        Arrays.setAll(values, value);
        return values;
    }
}

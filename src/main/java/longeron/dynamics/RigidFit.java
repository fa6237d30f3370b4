package longeron.dynamics;

import java.util.function.IntFunction;
import longeron.model.Structure;
import longeron.model.Vec3;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** The shift and the finite turn that bring the drawn shape closest to a displaced one, weighted by mass. */
public final class RigidFit {
    /** A structure is straight if its second singular value is below this share of its first. */
    private static final double STRAIGHT = 1e-12;

    private final Structure structure;
    private final IntFunction<Vec3> displacement;
    private final Vec3 centre;
    private final Vec3 shift;
    private final Mat3 turnBack;

    /** @param displacement of each node. A part common to all may be left out, which keeps more digits. */
    public RigidFit(Structure structure, IntFunction<Vec3> displacement) {
        this.structure = structure;
        this.displacement = displacement;
        int count = structure.nodes().count();
        double[] means = new double[6];
        for (int node = 0; node < count; node++) {
            structure.nodes().position(node).times(weight(node)).addTo(means, 0);
            displacement.apply(node).times(weight(node)).addTo(means, 1);
        }
        centre = Vec3.at(means, 0);
        shift = Vec3.at(means, 1);

        // Σ m·drawn·movedᵀ
        double[] covariance = new double[9];
        for (int node = 0; node < count; node++) {
            Vec3 drawn = drawnArm(node).times(weight(node));
            Vec3 moved = movedArm(node);
            for (int row = 0; row < 3; row++) {
                moved.times(drawn.get(row)).addTo(covariance, row);
            }
        }
        turnBack = nearestTurn(covariance);
    }

    /** A node's displacement without the rigid motion, in the directions of the drawing. */
    public Vec3 deformation(int node) {
        return turnBack.times(movedArm(node)).minus(drawnArm(node));
    }

    /** The drawn centre of mass. */
    public Vec3 centre() {
        return centre;
    }

    public Vec3 shift() {
        return shift;
    }

    /** The turn about the centre of mass, from the drawn shape to the displaced one. */
    public Mat3 turn() {
        return turnBack.transposed();
    }

    private double weight(int node) {
        double total = structure.totalMass();
        return total > 0
                ? structure.mass(node) / total
                : 1.0 / structure.nodes().count();
    }

    private Vec3 drawnArm(int node) {
        return structure.nodes().position(node).minus(centre);
    }

    private Vec3 movedArm(int node) {
        return drawnArm(node).plus(displacement.apply(node).minus(shift));
    }

    private static Mat3 nearestTurn(double[] covariance) {
        SingularValueDecomposition_F64<DMatrixRMaj> svd = DecompositionFactory_DDRM.svd(3, 3, true, true, true);
        if (!svd.decompose(DMatrixRMaj.wrap(3, 3, covariance))) {
            return Mat3.IDENTITY;
        }
        DMatrixRMaj drawn = svd.getU(null, true);
        DMatrixRMaj moved = svd.getV(null, true);
        DMatrixRMaj values = svd.getW(null);
        SingularOps_DDRM.descendingOrder(drawn, true, values, moved, true);
        if (values.get(0, 0) == 0) {
            return Mat3.IDENTITY;
        }
        Vec3 u1 = Vec3.at(drawn.data, 0);
        Vec3 v1 = Vec3.at(moved.data, 0);
        Vec3 u2 = Vec3.at(drawn.data, 1);
        if (values.get(1, 1) < STRAIGHT * values.get(0, 0)) {
            // Any roll about a line fits as well as another, so take the shortest turn.
            Vec3 normal = v1.cross(u1);
            Vec3 axis = normal.length() < STRAIGHT && v1.dot(u1) < 0 ? u2 : normal.unit();
            return Mat3.IDENTITY.plus(Mat3.turn(axis, Math.atan2(normal.length(), v1.dot(u1))));
        }
        // The third directions follow from the others: that rules out a mirror image, and serves a plane too.
        Vec3 v2 = Vec3.at(moved.data, 1);
        return Mat3.outer(u1, v1).plus(Mat3.outer(u2, v2)).plus(Mat3.outer(u1.cross(u2), v1.cross(v2)));
    }
}

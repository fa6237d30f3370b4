package longeron;

import java.util.List;
import longeron.dynamics.Snapshot;
import longeron.generate.Meshes;
import longeron.model.Body;
import longeron.model.Form;
import longeron.model.Material;
import longeron.model.Obstacle;
import longeron.model.Structure;
import longeron.model.StructureBuilder;
import longeron.model.Touch;
import longeron.model.Vec3;

/** Bodies that several tests use. */
public final class SoftSamples {
    public static final double MU = 1e5 / 2.6;
    public static final double LAMBDA = 1e5 * 0.3 / (1.3 * 0.4);

    private SoftSamples() {}

    public static StructureBuilder rubber(double damping) {
        return new StructureBuilder().material(new Material("rubber", 1e5, 1000, 0.3, 0, Double.NaN, damping));
    }

    public static Body cube(String name, int cells, Form.Model model, Vec3 centre) {
        return new Body(name, new Form.Solid(Meshes.block(cells, new Vec3(1, 1, 1)), "rubber", model), centre);
    }

    public static Body square(String name, Vec3 centre) {
        List<Vec3> corners = List.of(new Vec3(-1, -1, 0), new Vec3(1, -1, 0), new Vec3(1, 1, 0), new Vec3(-1, 1, 0));
        return new Body(name, new Form.Polygon(corners, 4, "spring"), centre);
    }

    /** Every stage at once, all in contact from the first steps on. */
    public static StructureBuilder busy(Vec3 at) {
        return rubber(1e-3)
                .spring("spring", 1e3, null, 1)
                .gravity(new Vec3(0, 0, -10))
                .body(cube("under", 2, Form.Model.NEO_HOOKEAN, at).moving(Vec3.ZERO, new Vec3(0, 0, 0.3)))
                .body(cube("over", 1, Form.Model.COROTATED, at.plus(new Vec3(0.13, 0.21, 1)))
                        .moving(new Vec3(0.3, 0, -1), new Vec3(0, 0, 0.5)))
                .body(square("left", at.plus(new Vec3(4, 0, 2))).moving(Vec3.axis(0), Vec3.ZERO))
                .body(square("right", at.plus(new Vec3(6, 0.3, 2))))
                .body(new Body("sheet", new Form.Cloth(1, 1, 3, 3, 1, 3), at.plus(new Vec3(-3.4, -0.45, 1))))
                .spring("skin", 100)
                .body(new Body(
                                "shell",
                                Meshes.shell(2, 1)
                                        .bodies()
                                        .parts()
                                        .get(0)
                                        .body()
                                        .form(),
                                at.plus(new Vec3(0, 4, 0)))
                        .moving(Vec3.ZERO, Vec3.axis(0)))
                .obstacle(Obstacle.plane(at.plus(new Vec3(0, 0, -0.5)), Vec3.axis(2), new Touch(0.5, 0)))
                .obstacle(Obstacle.sphere(at.plus(new Vec3(-3, 0, 0)), 1.007, new Touch(0.3, 0)));
    }

    public static Vec3 position(Structure structure, Snapshot now, int node) {
        return structure.nodes().position(node).plus(now.displacement(node));
    }
}

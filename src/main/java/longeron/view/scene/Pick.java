package longeron.view.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import longeron.format.text.Text;
import longeron.model.Bonds;
import longeron.model.Nodes;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The node or bond under a pixel, and its depth there. */
public record Pick(boolean isNode, int index, double depth) {
    /** The nearest node or bond within so many pixels. A node goes before the bonds that end in it. */
    public static Optional<Pick> at(
            Picture picture, double magnification, Camera camera, double x, double y, double pixels) {
        Figure figure = picture.figure;
        Bonds bonds = figure.structure.bonds();
        Vector3d ray = camera.unproject(x, y, 1).sub(camera.eye());
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        double slack = pixels / camera.focus();
        Pick best = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (int bond = 0; bond < figure.bondCount(); bond++) {
            picture.place(bonds.a(bond), magnification, a).sub(camera.eye());
            picture.place(bonds.b(bond), magnification, b).sub(camera.eye());
            double depth = depthOf(ray, closest(ray, a, b), figure.bondRadius[bond], slack);
            if (depth < nearest && picture.force[bond] != Picture.LOST) {
                nearest = depth;
                best = new Pick(false, bond, depth);
            }
        }
        for (int node = 0; node < figure.nodeCount(); node++) {
            picture.place(node, magnification, a).sub(camera.eye());
            double depth = depthOf(ray, a, figure.nodeRadius[node], slack);
            double front = depth * (1 - 4 * slack) - 4 * figure.nodeRadius[node];
            if (front < nearest) {
                nearest = front;
                best = new Pick(true, node, depth);
            }
        }
        return Optional.ofNullable(best);
    }

    /** Moves a to the point of the segment from a to b that is closest to the ray's line. It spoils b. */
    private static Vector3d closest(Vector3dc ray, Vector3d a, Vector3d b) {
        b.sub(a);
        double across = b.lengthSquared() - b.dot(ray) * b.dot(ray) / ray.lengthSquared();
        double share = across > 0 ? (a.dot(ray) * b.dot(ray) / ray.lengthSquared() - a.dot(b)) / across : 0;
        return a.fma(Math.max(0, Math.min(1, share)), b);
    }

    /** Infinite if the ray misses the point. It spoils the point. */
    private static double depthOf(Vector3dc ray, Vector3d point, double radius, double slack) {
        double depth = point.dot(ray) / ray.lengthSquared();
        return depth > 0 && point.fma(-depth, ray).length() <= radius + slack * depth
                ? depth
                : Double.POSITIVE_INFINITY;
    }

    /** Its id and its values, a line each. */
    public List<String> describe(Picture picture) {
        Nodes nodes = picture.figure.structure.nodes();
        if (isNode) {
            return List.of(
                    "node " + nodes.id(index),
                    "at " + Text.vector(picture.position(index)),
                    "moved " + Text.vector(picture.position(index).minus(nodes.position(index))),
                    "deformed "
                            + Text.vector(Joml.vec(picture.place(index, 1, new Vector3d())
                                    .sub(picture.place(index, 0, new Vector3d())))),
                    "mass " + Text.number(picture.figure.structure.mass(index)));
        }
        Bonds bonds = picture.figure.structure.bonds();
        List<String> lines = new ArrayList<>(List.of(
                "bond " + bonds.id(index), "from " + nodes.id(bonds.a(index)) + " to " + nodes.id(bonds.b(index))));
        if (picture.force[index] == Picture.LOST) {
            lines.add("lost");
            return lines;
        }
        for (Quantity quantity : Quantity.ALL) {
            double value = quantity.of(bonds, index, picture.force[index]);
            if (!Double.isNaN(value)) {
                lines.add(quantity + " " + Text.number(value));
            }
        }
        return lines;
    }
}

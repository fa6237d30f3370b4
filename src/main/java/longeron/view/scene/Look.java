package longeron.view.scene;

import java.util.EnumSet;
import java.util.Set;
import longeron.model.Bonds;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** How pictures are drawn. */
public final class Look {
    /** What can be switched off. */
    public enum Layer {
        TUBES,
        SUPPORTS,
        LOADS,
        BROKEN,
        SPRINGS,
        SURFACES,
        AXES,
        PANEL
    }

    public final Scales scales = new Scales();
    public final Camera camera;
    public Quantity quantity = Quantity.FORCE;
    public @Nullable Pick chosen;

    /** Whether the cursor pulls at the chosen node. */
    public boolean pulling;

    public double cursorX = Double.NaN;
    public double cursorY = Double.NaN;

    private final Set<Layer> shown = EnumSet.allOf(Layer.class);

    public Look(Figure figure) {
        camera = new Camera(figure);
        shown.remove(Layer.SPRINGS);
        // Magnified, things would seem to pass through each other.
        scales.magnify(figure.structure.bodies().isEmpty() ? 0 : 1);
    }

    public boolean shows(Layer layer) {
        return shown.contains(layer);
    }

    public void toggle(Layer layer) {
        if (!shown.remove(layer)) {
            shown.add(layer);
        }
    }

    /** Brings the camera up to a node or bond. */
    public void goTo(Picture picture, Pick pick) {
        Bonds bonds = picture.figure.structure.bonds();
        double factor = scales.magnification();
        Vector3d a = picture.place(pick.isNode() ? pick.index() : bonds.a(pick.index()), factor, new Vector3d());
        Vector3d b = picture.place(pick.isNode() ? pick.index() : bonds.b(pick.index()), factor, new Vector3d());
        camera.zoom(camera.distance() / Math.max(3 * a.distance(b), 10 * picture.figure.typicalLength));
        camera.lookAt(a.lerp(b, 0.5));
    }
}

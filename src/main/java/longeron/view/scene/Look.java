package longeron.view.scene;

import java.util.EnumSet;
import java.util.Set;
/** How pictures are drawn. */
public final class Look {
    /** What can be switched off. */
    public enum Layer {
        TUBES,
        SUPPORTS,
        LOADS,
        BROKEN,
        AXES,
        PANEL
    }

    public final Scales scales = new Scales();
    public final Camera camera;
    public Quantity quantity = Quantity.FORCE;

    private final Set<Layer> shown = EnumSet.allOf(Layer.class);

    public Look(Figure figure) {
        camera = new Camera(figure);
    }

    public boolean shows(Layer layer) {
        return shown.contains(layer);
    }

    public void toggle(Layer layer) {
        if (!shown.remove(layer)) {
            shown.add(layer);
        }
    }
}

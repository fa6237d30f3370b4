package longeron.format.abaqus;

import java.util.List;
import longeron.model.Place;
import longeron.model.Support;
import longeron.model.Vec3;
import org.jspecify.annotations.Nullable;

/** A node of the flattened deck, with what later cards add to it. */
final class Node {
    final Scope scope;
    final int label;
    final Place place;

    /** Null if its line has a fault. */
    @Nullable
    Vec3 position;

    /** The directions that degrees of freedom 1 to 3 stand for. */
    List<Vec3> axes = Support.GLOBAL_AXES;

    Vec3 velocity = Vec3.ZERO;
    double mass;
    double initialTemperature;

    Node(Scope scope, int label, Place place) {
        this.scope = scope;
        this.label = label;
        this.place = place;
    }
}

package longeron.dynamics;

import java.util.function.IntFunction;
import longeron.model.Part;
import longeron.model.Structure;
import longeron.model.Vec3;
import longeron.rigid.Pile;

/** Impulses from outside, in the middle of a run. Each returns a bound on the energy that it adds. */
final class Blows {
    private Blows() {}

    static double strike(Mechanics mechanics, State state, int node, Vec3 impulse) {
        Vec3 gain = mechanics.give(node, impulse, state);
        double speed = Vec3.at(state.velocity, node).length();
        gain.addTo(state.velocity, node);
        return impulse.length() * (speed + gain.length());
    }

    /** A soft body takes it as a rigid one would. */
    static double strike(Mechanics mechanics, State state, Part part, Vec3 impulse, Vec3 point) {
        Structure structure = mechanics.structure();
        if (part.isBox()) {
            int box = structure.bodies().boxes().indexOf(part.body());
            state.boxes[box] = Pile.struck(part.body(), state.boxes[box], impulse, point);
            return 0;
        }
        IntFunction<Vec3> place = node -> mechanics.absolute(mechanics.place(node, state.displacement), state);
        Vec3 centre = part.mean(structure, place);
        Mat3 spread = part.nodes()
                .mapToObj(node -> Mat3.outer(
                                place.apply(node).minus(centre),
                                place.apply(node).minus(centre))
                        .times(mechanics.mass(node)))
                .reduce(Mat3.ZERO, Mat3::plus);
        Vec3 spin = MassMoments.inertiaOf(spread).solve(point.minus(centre).cross(impulse));
        Vec3 velocity = impulse.times(1 / part.mass(structure));
        return part.nodes()
                .mapToDouble(node -> strike(
                        mechanics,
                        state,
                        node,
                        velocity.plus(spin.cross(place.apply(node).minus(centre)))
                                .times(mechanics.mass(node))))
                .sum();
    }
}

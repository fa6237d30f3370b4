package longeron.dynamics;

import longeron.model.Nodes;
import longeron.model.Vec3;

/** Turns the velocities and the spin of a structure file into the leapfrog's first state. */
final class InitialState {
    private InitialState() {}

    static State of(Mechanics mechanics, double dt) {
        Nodes nodes = mechanics.structure().nodes();
        State state = new State(mechanics);
        Vec3 spin = mechanics
                .structure()
                .spin()
                .map(given -> given.axis().times(given.rpm() * Math.PI / 30))
                .orElse(Vec3.ZERO);
        Vec3 centre =
                MassMoments.of(mechanics, state.displacement, state.velocity).centre();
        for (int i = 0; i < nodes.count(); i++) {
            Vec3 turning = spin.cross(mechanics.place(i, state.displacement).minus(centre));
            mechanics.freedom(i).project(nodes.velocity(i).plus(turning)).store(state.velocity, i);
        }
        // Half a kick back makes the leapfrog the same as velocity Verlet.
        mechanics.kick(state.displacement, state.velocity, -dt / 2, new double[state.velocity.length]);
        return state;
    }
}

package longeron.dynamics.host;

import java.util.Objects;
import longeron.dynamics.Backend;
import longeron.dynamics.Frame;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Vec3;
import org.jspecify.annotations.Nullable;

/** The textbook leapfrog, straight on the state. Of the frame it uses only the travel, which goes into the drift. */
final class HostBackend implements Backend {
    private final Mechanics mechanics;
    private final double dt;
    private final double[] forces;
    private @Nullable State prepared;
    private Frame frame;
    private int taken;

    HostBackend(Mechanics mechanics, double dt) {
        this.mechanics = mechanics;
        this.dt = dt;
        forces = new double[3 * mechanics.nodeCount()];
        frame = Frame.still(dt);
    }

    @Override
    public void prepare(State state, Frame frame) {
        prepared = state;
        this.frame = frame;
        taken = 0;
    }

    @Override
    public void substeps(int count) {
        State state = Objects.requireNonNull(prepared);
        for (int step = 0; step < count; step++) {
            mechanics.kick(state.displacement, state.velocity, dt, forces);
            Vec3 common = frame.velocityBefore(++taken);
            if (state.damping() > 0) {
                slow(state.velocity, 1 - state.damping());
            }
            drift(state.displacement, state.velocity, common);
        }
    }

    private static void slow(double[] velocity, double kept) {
        for (int i = 0; i < velocity.length; i++) {
            velocity[i] *= kept;
        }
    }

    private void drift(double[] displacement, double[] velocity, Vec3 common) {
        for (int i = 0; i < velocity.length; i += 3) {
            displacement[i] += (velocity[i] - common.x()) * dt;
            displacement[i + 1] += (velocity[i + 1] - common.y()) * dt;
            displacement[i + 2] += (velocity[i + 2] - common.z()) * dt;
        }
    }

    @Override
    public double fold() {
        Objects.requireNonNull(prepared).advance(taken, frame.travel(taken));
        return 0;
    }

    @Override
    public void close() {}
}

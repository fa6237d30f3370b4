package longeron.dynamics.opencl;

import java.util.Objects;
import java.util.function.Supplier;
import longeron.dynamics.Backend;
import longeron.dynamics.DeviceException;
import longeron.dynamics.Frame;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Precision;
import org.jocl.CLException;
import org.jspecify.annotations.Nullable;

/** Runs the cycle's sub-steps as kernel launches. */
final class OpenClBackend implements Backend {
    private final OpenClDevice device;
    private final Context context;
    private final Variant variant;
    private final DeviceNodes nodes;
    private final DeviceBonds bonds;
    private final Schedule schedule;
    private final Kernel kernel;
    private final Launcher launcher;

    private @Nullable State prepared;
    private Frame frame;
    private int taken;
    private double forceNow;
    private double forceLately;

    static Backend open(OpenClDevice device, Mechanics mechanics, Precision precision, double dt) {
        Sharing sharing =
                device.shape() == Shape.TILES ? Sharing.of(mechanics.structure(), device) : new Sharing(1, 1, false);
        return open(device, mechanics, precision, dt, sharing);
    }

    static Backend open(OpenClDevice device, Mechanics mechanics, Precision precision, double dt, Sharing sharing) {
        Variant variant = new Variant(device.shape(), precision, Variant.Feature.of(mechanics));
        Layout layout = new Layout(mechanics.structure(), device.shape(), sharing.tiles());
        Context context = calling(device, () -> SignalHandlers.preserving(() -> new Context(device)));
        try {
            return calling(device, () -> new OpenClBackend(device, context, variant, layout, mechanics, dt, sharing));
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private OpenClBackend(
            OpenClDevice device,
            Context context,
            Variant variant,
            Layout layout,
            Mechanics mechanics,
            double dt,
            Sharing sharing) {
        this.device = device;
        this.context = context;
        this.variant = variant;
        frame = Frame.still(dt);
        nodes = new DeviceNodes(context, variant, layout, mechanics, dt);
        bonds = new DeviceBonds(context, variant, layout, mechanics);
        schedule = new Schedule(context, variant, mechanics);
        kernel = SignalHandlers.preserving(() -> context.kernel(variant.source(), "substeps"));
        kernel.set(
                4,
                schedule.terms,
                nodes.records,
                bonds.bonds,
                bonds.springs,
                context.buffer(layout.firstRow),
                layout.placeCount());
        launcher = variant.shape == Shape.TILES
                ? new TileLauncher(context, kernel, variant, layout, sharing)
                : new NodeLauncher(context, kernel, layout);

        // Some drivers compile at the first launch, and touch the signal handlers again.
        SignalHandlers.preserving(() -> {
            context.unmapAll();
            launch(0, 0);
            context.finish();
            return kernel;
        });
    }

    @Override
    public void prepare(State state, Frame fitted) {
        prepared = state;
        frame = variant.plain ? Frame.still(fitted.dt()) : fitted;
        taken = 0;
        forceNow = calling(device, () -> {
            mapForHost();
            nodes.prepare(state, frame);
            return bonds.prepare(state);
        });
    }

    @Override
    public void substeps(int count) {
        for (int end = taken + count; taken < end; ) {
            taken += calling(device, () -> runSchedule(Math.min(Schedule.LENGTH, end - taken)));
        }
    }

    private int runSchedule(int count) {
        context.map(schedule.terms);
        schedule.write(frame, Objects.requireNonNull(prepared).damping(), taken, count);
        context.unmapAll();
        for (int step = 0; step < count; step += launcher.mostSteps()) {
            launch(step, Math.min(launcher.mostSteps(), count - step));
        }
        return count;
    }

    private void launch(int firstStep, int steps) {
        kernel.set(0, firstStep, steps, nodes.current(), nodes.spare());
        launcher.launch();
        nodes.stepped(steps);
    }

    @Override
    public double fold() {
        double deflection = calling(device, () -> {
            mapForHost();
            return nodes.fold(Objects.requireNonNull(prepared), frame, taken);
        });
        // A vibration passes through zero force, which is no reason to fold sooner.
        forceLately = Math.max(forceNow, forceLately / 2);
        return variant.plain || deflection == 0 ? 0 : deflection / forceLately;
    }

    /** Takes all that a fold and the next prepare need, so that the host waits for the device once in a cycle. */
    private void mapForHost() {
        context.map(nodes.records, nodes.current(), bonds.bonds, schedule.terms);
    }

    @Override
    public void close() {
        context.close();
    }

    private static <T> T calling(OpenClDevice device, Supplier<T> work) {
        try {
            return work.get();
        } catch (CLException e) {
            throw new DeviceException(
                    "The OpenCL device " + device.name() + " failed with " + e.getMessage() + ". Try another --device.",
                    e);
        }
    }
}

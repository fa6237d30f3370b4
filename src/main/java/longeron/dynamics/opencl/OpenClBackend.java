package longeron.dynamics.opencl;

import java.util.Objects;
import java.util.function.Supplier;
import longeron.dynamics.Backend;
import longeron.dynamics.DeviceException;
import longeron.dynamics.Forecast;
import longeron.dynamics.Frame;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Precision;
import org.jocl.CLException;
import org.jspecify.annotations.Nullable;

/** Runs the cycle's sub-steps as kernel launches. */
final class OpenClBackend implements Backend {
    /** What is worked out on the host before the device is touched. */
    private record Plan(Variant variant, Layout layout, Drives drives, Sharing sharing) {}

    private final OpenClDevice device;
    private final Context context;
    private final Variant variant;
    private final DeviceNodes nodes;
    private final Mechanics mechanics;
    private final DeviceSprings springs;
    private final DeviceBonds bonds;
    private final Schedule schedule;
    private final Kernel kernel;
    private final Launcher launcher;

    private Schedule.@Nullable Cycle cycle;
    private int taken;
    private double forceNow;
    private double forceLately;

    static Backend open(OpenClDevice device, Mechanics mechanics, Precision precision, State start) {
        Sharing sharing =
                device.shape() == Shape.TILES ? Sharing.of(mechanics.structure(), device) : new Sharing(1, 1, false);
        return open(device, mechanics, precision, start, sharing);
    }

    static Backend open(OpenClDevice device, Mechanics mechanics, Precision precision, State start, Sharing sharing) {
        Drives drives = new Drives(mechanics);
        Plan plan = new Plan(
                new Variant(device.shape(), precision, Features.of(mechanics, start, drives)),
                new Layout(mechanics.structure(), device.shape(), sharing.tiles(), drives.aims()),
                drives,
                sharing);
        Context context = calling(device, () -> SignalHandlers.preserving(() -> new Context(device)));
        try {
            return calling(device, () -> new OpenClBackend(device, context, plan, mechanics, start));
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private OpenClBackend(OpenClDevice device, Context context, Plan plan, Mechanics mechanics, State start) {
        this.device = device;
        this.context = context;
        this.mechanics = mechanics;
        variant = plan.variant();
        Layout layout = plan.layout();
        nodes = new DeviceNodes(context, variant, layout, mechanics, plan.drives(), start);
        springs = new DeviceSprings(context, variant, layout, mechanics, plan.drives(), start);
        bonds = new DeviceBonds(context, variant, layout, mechanics, springs);
        schedule = new Schedule(context, variant, mechanics, plan.drives().curves);
        kernel = SignalHandlers.preserving(() -> context.kernel(variant.source(), "substeps"));
        kernel.set(
                4,
                schedule.terms,
                nodes.records,
                bonds.bonds,
                springs.records,
                context.buffer(layout.firstRow),
                layout.placeCount());
        launcher = variant.shape == Shape.TILES
                ? new TileLauncher(context, kernel, variant, layout, plan.sharing())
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
    public void prepare(State state, Frame fitted, int steps) {
        Frame frame = variant.plain ? Frame.still(fitted.dt()) : fitted;
        cycle = new Schedule.Cycle(state, frame, new Forecast(mechanics, state, fitted, steps));
        taken = 0;
        forceNow = calling(device, () -> {
            mapForHost();
            nodes.prepare(state, frame);
            springs.prepare(state);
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
        schedule.write(Objects.requireNonNull(cycle), taken, count);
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
            Schedule.Cycle ended = Objects.requireNonNull(cycle);
            springs.fold(ended.state());
            return nodes.fold(ended.state(), ended.frame(), taken);
        });
        // A vibration passes through zero force, which is no reason to fold sooner.
        forceLately = Math.max(forceNow, forceLately / 2);
        return variant.plain || deflection == 0 ? 0 : deflection / forceLately;
    }

    /** Takes all that a fold and the next prepare need, so that the host waits for the device once in a cycle. */
    private void mapForHost() {
        context.map(
                nodes.records,
                nodes.current(),
                bonds.bonds,
                schedule.terms,
                variant.eventful ? springs.records : schedule.terms);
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

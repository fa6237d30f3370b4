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
    /** Work-items in a group of the node shape, if the device allows so many. */
    private static final int GROUP = 256;

    /** Up to this many nodes to a work-item, one group that steps on by itself beats a launch for each sub-step. */
    private static final int NODES_PER_LONE_ITEM = 4;

    /** Bounds a launch of many sub-steps to milliseconds. Windows resets a GPU that is busy for 2 s. */
    private static final int SLOTS_PER_LAUNCH = 4_000_000;

    private final OpenClDevice device;
    private final Context context;
    private final Variant variant;
    private final DeviceNodes nodes;
    private final DeviceBonds bonds;
    private final Schedule schedule;
    private final Kernel kernel;
    private final int groups;
    private final int groupSize;
    private final int stepsPerLaunch;

    private @Nullable State prepared;
    private Frame frame;
    private int taken;
    private double forceNow;
    private double forceLately;

    static Backend open(OpenClDevice device, Mechanics mechanics, Precision precision, double dt) {
        Sharing sharing =
                device.shape() == Shape.TILES ? Sharing.of(mechanics.structure(), device.computeUnits()) : new Sharing(1, 1);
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

        int places = layout.placeCount();
        kernel.set(4, schedule.terms, nodes.records, bonds.bonds, bonds.springs, context.buffer(layout.firstRow), places);
        if (variant.shape == Shape.TILES) {
            groups = sharing.workers();
            groupSize = 1;
            TileTables tables = new TileTables(layout, 4 * (variant.wide ? Double.BYTES : Float.BYTES));
            Buffer workspace = context.buffer(4L * groups * (variant.parts + 2) * tables.capacity, variant.wide);
            kernel.set(10, context.buffer(tables.neighbours), context.buffer(tables.tiles), tables.tiles.length / 4);
            kernel.set(13, context.buffer(tables.ghosts), workspace, tables.capacity);
        } else {
            groupSize = Math.min(GROUP, kernel.largestGroup());
            groups = places <= NODES_PER_LONE_ITEM * groupSize ? 1 : (places + groupSize - 1) / groupSize;
            kernel.set(10, context.buffer(layout.farEnd));
        }
        stepsPerLaunch = groups > 1 ? 1 : Math.max(1, SLOTS_PER_LAUNCH / (layout.slotCount() + places));

        // Some drivers compile at the first launch, and touch the signal handlers again.
        SignalHandlers.preserving(() -> {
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
        schedule.write(frame, taken, count);
        for (int step = 0; step < count; step += stepsPerLaunch) {
            launch(step, Math.min(stepsPerLaunch, count - step));
        }
        context.finish();
        return count;
    }

    private void launch(int firstStep, int steps) {
        kernel.set(0, firstStep, steps, nodes.current(), nodes.spare());
        kernel.launch(groups, groupSize);
        nodes.stepped(steps);
    }

    @Override
    public double fold() {
        double deflection = calling(device, () -> nodes.fold(Objects.requireNonNull(prepared), frame, taken));
        // A vibration passes through zero force, which is no reason to fold sooner.
        forceLately = Math.max(forceNow, forceLately / 2);
        return variant.plain || deflection == 0 ? 0 : deflection / forceLately;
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
                    "The OpenCL device " + device.name() + " failed with " + e.getMessage() + ". Try another --device.", e);
        }
    }
}

package longeron.dynamics.opencl;

/** Launches kernels/step_tiles.cl. */
final class TileLauncher implements Launcher {
    /** PoCL hands a thread several groups at once. With one to a core, some cores would get none. */
    private static final int GROUPS_PER_WORKER = 4;

    /** The cores sleep between launches, and waking them can cost as much as a sub-step of a million bonds. */
    private static final int SLOTS_PER_LAUNCH = 100_000_000;

    private static final int COUNTER_STRIDE = 16;

    private final Context context;
    private final Kernel kernel;
    private final Buffer progress;
    private final int groups;
    private final int mostSteps;

    TileLauncher(Context context, Kernel kernel, Variant variant, Layout layout, Sharing sharing) {
        this.context = context;
        this.kernel = kernel;
        groups = sharing.workers() == 1 ? 1 : GROUPS_PER_WORKER * sharing.workers();
        mostSteps = sharing.coherent() || groups == 1
                ? Math.max(1, SLOTS_PER_LAUNCH / (layout.slotCount() + layout.placeCount()))
                : 1;
        TileTables tables = new TileTables(layout, 4 * (variant.wide ? Double.BYTES : Float.BYTES));
        int tiles = tables.tiles.length / TileTables.TILE_FIELDS;
        int queues = Math.min(sharing.workers(), tiles);
        progress = context.buffer((1L + queues + tiles) * COUNTER_STRIDE, false, Buffer.Access.DISCARD);
        kernel.set(
                FIRST_OWN_ARGUMENT,
                context.buffer(tables.neighbours),
                context.buffer(tables.tiles),
                tiles,
                context.buffer(tables.ghosts),
                context.buffer(tables.touching),
                context.buffer(
                        4L * queues * (variant.parts + 2) * tables.capacity, variant.wide, Buffer.Access.DISCARD),
                tables.capacity,
                progress,
                queues);
    }

    @Override
    public int mostSteps() {
        return mostSteps;
    }

    @Override
    public void launch() {
        context.enqueueClear(progress);
        kernel.launch(groups, 1);
    }
}

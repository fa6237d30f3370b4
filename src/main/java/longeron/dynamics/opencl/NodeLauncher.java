package longeron.dynamics.opencl;

/** Launches kernels/step_nodes.cl. */
final class NodeLauncher implements Launcher {
    /** Work-items in a group, if the device allows so many. */
    private static final int GROUP = 256;

    /** Up to this many nodes to a work-item, one group steps on by itself and saves a launch for each sub-step. */
    private static final int NODES_PER_LONE_ITEM = 4;

    private static final int SLOTS_PER_LAUNCH = 4_000_000;

    private final Kernel kernel;
    private final int groups;
    private final int groupSize;
    private final int mostSteps;

    NodeLauncher(Context context, Kernel kernel, Layout layout) {
        this.kernel = kernel;
        int places = layout.placeCount();
        groupSize = Math.min(GROUP, kernel.largestGroup());
        groups = places <= NODES_PER_LONE_ITEM * groupSize ? 1 : (places + groupSize - 1) / groupSize;
        mostSteps = groups > 1 ? 1 : Math.max(1, SLOTS_PER_LAUNCH / (layout.slotCount() + places));
        kernel.set(FIRST_OWN_ARGUMENT, context.buffer(layout.farEnd));
    }

    @Override
    public int mostSteps() {
        return mostSteps;
    }

    @Override
    public void launch() {
        kernel.launch(groups, groupSize);
    }
}

package longeron.dynamics.opencl;

/** How a kernel shares out the work. Either runs on any device; each is fast on one kind. */
public enum Shape {
    /** For CPUs: a work-item takes tiles of nodes, in explicit vectors. */
    TILES(16),

    /** For GPUs: a work-item takes one node. */
    NODES(32);

    /** The number of nodes whose fields lie side by side in memory. */
    final int slice;

    Shape(int slice) {
        this.slice = slice;
    }
}

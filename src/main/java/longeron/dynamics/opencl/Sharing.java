package longeron.dynamics.opencl;

import longeron.model.Structure;

/**
 * How the tile shape shares a structure among a CPU's cores.
 *
 * @param workers the cores to keep busy
 * @param tiles a multiple of the workers
 * @param coherent whether work-items see each other's writes within a launch, as the cores of a CPU do
 */
record Sharing(int workers, int tiles, boolean coherent) {
    /** With fewer bonds than this to a core, waiting for each other costs more than the extra core saves. */
    private static final int BONDS_PER_WORKER = 4000;

    /** A tile's scratch, about 60 bytes a node with ghosts, has to stay in a core's second-level cache. */
    private static final int NODES_PER_TILE = 6000;

    static Sharing of(Structure structure, OpenClDevice device) {
        int workers =
                Math.max(1, Math.min(device.computeUnits(), structure.bonds().count() / BONDS_PER_WORKER));
        return new Sharing(
                workers, workers * (1 + structure.nodes().count() / (workers * NODES_PER_TILE)), !device.gpu());
    }
}

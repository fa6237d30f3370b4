package longeron.dynamics.opencl;

import longeron.model.Structure;

/**
 * How the tile shape shares a structure among a CPU's cores.
 *
 * @param workers work-items in a launch
 * @param tiles a multiple of the workers
 */
record Sharing(int workers, int tiles) {
    /** With fewer bonds than this to a core, a launch for each sub-step costs more than the extra core saves. */
    private static final int BONDS_PER_WORKER = Integer.getInteger("bpw", 8000);

    /** A tile's scratch, about 60 bytes a node with ghosts, has to stay in a core's second-level cache. */
    private static final int NODES_PER_TILE = Integer.getInteger("npt", 6000);

    static Sharing of(Structure structure, int cores) {
        int workers = Math.max(1, Math.min(cores, structure.bonds().count() / BONDS_PER_WORKER));
        return new Sharing(workers, workers * (1 + structure.nodes().count() / (workers * NODES_PER_TILE)));
    }
}

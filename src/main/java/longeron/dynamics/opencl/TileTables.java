package longeron.dynamics.opencl;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What kernels/step_tiles.cl needs beyond the layout: each tile's ghosts, and neighbours as offsets in its scratch. */
final class TileTables {
    /** By tile: its first and end slice, and its first and end ghost. */
    final int[] tiles;

    /** The places that ghosts copy. */
    final int[] ghosts;

    /** By slot: the far end's offset, in bytes. */
    final int[] neighbours;

    /** Quads that hold any tile with its ghosts: a whole number of slices. */
    final int capacity;

    TileTables(Layout layout, int quadBytes) {
        int count = layout.tileStarts.length - 1;
        tiles = new int[4 * count];
        neighbours = new int[layout.slotCount()];
        IntStream.Builder found = IntStream.builder();
        int[] ghostOf = new int[layout.placeCount()];
        Arrays.fill(ghostOf, -1);
        int ghostCount = 0;
        int largest = 0;
        for (int tile = 0; tile < count; tile++) {
            int start = layout.tileStarts[tile];
            int end = layout.tileStarts[tile + 1];
            int firstGhost = ghostCount;
            int endSlot = layout.firstRow[end / layout.slice] * layout.slice;
            for (int slot = layout.firstRow[start / layout.slice] * layout.slice; slot < endSlot; slot++) {
                int place = layout.farEnd[slot];
                boolean inside = start <= place && place < end;
                if (!inside && ghostOf[place] < firstGhost) {
                    ghostOf[place] = ghostCount++;
                    found.add(place);
                }
                neighbours[slot] = quadBytes * (inside ? place - start : end - start + ghostOf[place] - firstGhost);
            }
            int[] entry = {start / layout.slice, end / layout.slice, firstGhost, ghostCount};
            System.arraycopy(entry, 0, tiles, 4 * tile, 4);
            largest = Math.max(largest, end - start + ghostCount - firstGhost);
        }
        ghosts = found.build().toArray();
        capacity = (largest + layout.slice - 1) / layout.slice * layout.slice;
    }
}

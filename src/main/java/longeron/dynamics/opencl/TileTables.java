package longeron.dynamics.opencl;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What kernels/step_tiles.cl needs beyond the layout: each tile's ghosts, and neighbours as offsets in its scratch. */
final class TileTables {
    static final int TILE_FIELDS = 6;

    /** By tile: the first and end of its slices, of its ghosts, and of its entries in {@link #touching}. */
    final int[] tiles;

    /** The places that ghosts copy. */
    final int[] ghosts;

    /** For each tile, itself and the tiles that its ghosts belong to. */
    final int[] touching;

    /** By slot: the far end's offset, in bytes. */
    final int[] neighbours;

    /** Quads that hold any tile with its ghosts: a whole number of slices. */
    final int capacity;

    TileTables(Layout layout, int quadBytes) {
        int count = layout.tileStarts.length - 1;
        tiles = new int[TILE_FIELDS * count];
        neighbours = new int[layout.farEnd.length];
        IntStream.Builder found = IntStream.builder();
        int[] ghostOf = new int[layout.placeCount()];
        Arrays.fill(ghostOf, -1);
        IntStream.Builder touched = IntStream.builder();
        int touchedCount = 0;
        int ghostCount = 0;
        int largest = 0;
        for (int tile = 0; tile < count; tile++) {
            int start = layout.tileStarts[tile];
            int end = layout.tileStarts[tile + 1];
            int firstGhost = ghostCount;
            BitSet others = new BitSet();
            others.set(tile);
            IntStream bonds = IntStream.range(
                    layout.firstRow[start / layout.slice] * layout.slice,
                    layout.firstRow[end / layout.slice] * layout.slice);
            IntStream aims = IntStream.range(
                    layout.slotCount() + start * layout.aimsEach, layout.slotCount() + end * layout.aimsEach);
            for (int slot : IntStream.concat(bonds, aims).toArray()) {
                int place = layout.farEnd[slot];
                boolean inside = start <= place && place < end;
                if (!inside && ghostOf[place] < firstGhost) {
                    ghostOf[place] = ghostCount++;
                    found.add(place);
                    int at = Arrays.binarySearch(layout.tileStarts, place);
                    others.set(at >= 0 ? at : -at - 2);
                }
                neighbours[slot] = quadBytes * (inside ? place - start : end - start + ghostOf[place] - firstGhost);
            }
            others.stream().forEach(touched);
            int firstTouched = touchedCount;
            touchedCount += others.cardinality();
            int[] entry = {start / layout.slice, end / layout.slice, firstGhost, ghostCount, firstTouched, touchedCount
            };
            System.arraycopy(entry, 0, tiles, TILE_FIELDS * tile, TILE_FIELDS);
            largest = Math.max(largest, end - start + ghostCount - firstGhost);
        }
        ghosts = found.build().toArray();
        touching = touched.build().toArray();
        capacity = (largest + layout.slice - 1) / layout.slice * layout.slice;
    }
}

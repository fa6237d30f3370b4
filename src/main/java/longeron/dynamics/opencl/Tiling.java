package longeron.dynamics.opencl;

import java.util.stream.IntStream;
import longeron.model.Bisection;
import longeron.model.Nodes;

/** Cuts a structure into compact tiles of whole slices, with neighbours close together inside each. */
final class Tiling {
    /** The nodes, tile after tile. */
    final int[] order;

    /** Where each tile starts in the order, and then where the last ends. */
    final int[] starts;

    /** By node. */
    final int[] tileOf;

    private final Bisection bisection;
    private final int slice;

    Tiling(Nodes nodes, int slice, int wantedTiles) {
        this.slice = slice;
        bisection = new Bisection(nodes);
        order = IntStream.range(0, nodes.count()).toArray();
        int slices = (order.length + slice - 1) / slice;
        int tiles = Math.min(wantedTiles, slices);
        starts = IntStream.rangeClosed(0, tiles)
                .map(tile -> Math.min(order.length, (int) ((long) slices * tile / tiles) * slice))
                .toArray();
        cut(0, tiles);
        IntStream.range(0, tiles).parallel().forEach(tile -> arrange(starts[tile], starts[tile + 1]));
        tileOf = new int[order.length];
        for (int tile = 0; tile < tiles; tile++) {
            for (int i = starts[tile]; i < starts[tile + 1]; i++) {
                tileOf[order[i]] = tile;
            }
        }
    }

    int count() {
        return starts.length - 1;
    }

    private void cut(int firstTile, int endTile) {
        if (endTile - firstTile > 1) {
            int middle = (firstTile + endTile) / 2;
            bisection.split(order, starts[firstTile], starts[middle], starts[endTile]);
            cut(firstTile, middle);
            cut(middle, endTile);
        }
    }

    private void arrange(int from, int to) {
        if (to - from > slice) {
            int middle = (from + to) >>> 1;
            bisection.split(order, from, middle, to);
            arrange(from, middle);
            arrange(middle, to);
        }
    }
}

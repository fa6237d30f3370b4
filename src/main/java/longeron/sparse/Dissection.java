package longeron.sparse;

import java.util.List;
import longeron.math.Bisection;
import longeron.math.Coordinates;

/** Orders nodes by nested dissection: a separator, then the two parts that no edge joins without it. */
final class Dissection {
    /** A part this small is treated as dense: splitting it further costs more than the zeros do. */
    private static final int LEAF_NODES = 8;

    /** The halves of a larger part go to threads of their own. */
    private static final int SHARED_NODES = 2000;

    /** The indices {@code [from, to)} in the order hold a separator, or a whole part if there are no children. */
    record Subtree(int from, int to, List<Subtree> children, boolean isLarge) {}

    private final Bisection bisection;
    private final CutCover cover;
    private final int[] order;
    private final int[] scratch;

    private Dissection(Graph graph, Coordinates coordinates, int[] order) {
        this.order = order;
        bisection = new Bisection(graph.vertices(), coordinates);
        cover = new CutCover(graph);
        scratch = new int[order.length];
    }

    /** Rearranges the nodes in {@code order}, which need not be all, and returns the tree of separators. */
    static Subtree arrange(Graph graph, Coordinates coordinates, int[] order) {
        return new Dissection(graph, coordinates, order).dissect(0, order.length);
    }

    private Subtree dissect(int from, int to) {
        if (to - from <= LEAF_NODES) {
            return new Subtree(from, to, List.of(), false);
        }
        int middle = (from + to) >>> 1;
        bisection.split(order, from, middle, to);
        CutCover.Cut cut = cover.find(order, from, middle, to);
        System.arraycopy(order, from, scratch, from, to - from);
        int left = collect(cut, from, to, true, from);
        int right = collect(cut, from, middle, false, left);
        collect(cut, middle, to, false, right);
        boolean large = to - from > SHARED_NODES;
        Subtree[] halves = new Subtree[2];
        Workers.forEach(2, large, i -> halves[i] = i == 0 ? dissect(left, right) : dissect(right, to));
        return new Subtree(from, left, List.of(halves), large);
    }

    /** Copies back the nodes of a range that are in the cover, or those that are not. Returns where they end. */
    private int collect(CutCover.Cut cut, int from, int to, boolean covering, int target) {
        int end = target;
        for (int i = from; i < to; i++) {
            if (cut.isCoveredBy(scratch[i]) == covering) {
                order[end++] = scratch[i];
            }
        }
        return end;
    }
}

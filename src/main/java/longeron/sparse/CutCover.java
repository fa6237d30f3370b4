package longeron.sparse;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds the fewest vertices that touch every edge between two sets, so that a hub is taken and not its spokes.
 *
 * <p>By König's theorem they follow from a maximum matching. Mark what alternating paths reach from the unmatched
 * vertices on the left: the cover is the matched left vertices without a mark, and the right vertices with one.
 */
final class CutCover {
    private static final int NONE = -1;

    private final Graph graph;
    /** The number of the last cut that had the vertex on its right. */
    private final int[] rightOfCut;

    private final int[] partners;
    private final boolean[] marked;
    private final int[] reachedFrom;
    private final int[] queue;
    private final AtomicInteger cuts = new AtomicInteger();

    CutCover(Graph graph) {
        int vertices = graph.vertices();
        this.graph = graph;
        rightOfCut = new int[vertices];
        partners = new int[vertices];
        marked = new boolean[vertices];
        reachedFrom = new int[vertices];
        queue = new int[vertices];
    }

    /**
     * Covers the edges between {@code order[from, middle)} and {@code order[middle, to)}. Threads may work on ranges that
     * neither overlap nor share an edge.
     */
    Cut find(int[] order, int from, int middle, int to) {
        Cut cut = new Cut(from);
        for (int i = from; i < to; i++) {
            partners[order[i]] = NONE;
            marked[order[i]] = false;
        }
        for (int i = middle; i < to; i++) {
            rightOfCut[order[i]] = cut.number;
        }
        for (int i = from; i < middle; i++) {
            cut.match(order[i]);
        }
        return cut;
    }

    /** The edges between the two halves of one range. */
    final class Cut {
        private final int number = cuts.incrementAndGet();
        /** Where its range starts, and its share of the queue. */
        private final int from;

        private Cut(int from) {
            this.from = from;
        }

        /** Whether one of its vertices is in the cover, until that takes part in another cut. */
        boolean isCoveredBy(int vertex) {
            return partners[vertex] != NONE && (isRight(vertex) ? marked[vertex] : !marked[partners[vertex]]);
        }

        private boolean isRight(int vertex) {
            return rightOfCut[vertex] == number;
        }

        /** Searches breadth first for a path that enlarges the matching. The marks of a search that fails are final. */
        private void match(int root) {
            int reached = from;
            for (int head = from - 1; head < reached; head++) {
                int left = head < from ? root : partners[queue[head]];
                for (int edge = graph.start(left); edge < graph.start(left + 1); edge++) {
                    int right = graph.neighbour(edge);
                    if (!isRight(right) || marked[right]) {
                        continue;
                    }
                    reachedFrom[right] = left;
                    if (partners[right] == NONE) {
                        flipPath(right);
                        for (int i = from; i < reached; i++) {
                            marked[queue[i]] = false;
                        }
                        return;
                    }
                    marked[right] = true;
                    queue[reached++] = right;
                }
            }
        }
    }

    private void flipPath(int end) {
        int right = end;
        while (right != NONE) {
            int left = reachedFrom[right];
            int next = partners[left];
            partners[left] = right;
            partners[right] = left;
            right = next;
        }
    }
}

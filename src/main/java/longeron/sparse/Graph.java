package longeron.sparse;

import java.util.Arrays;
import java.util.function.Consumer;

/** Which vertices are joined, as a list of neighbours for each. Only a {@link #subgraph} has them sorted and distinct. */
public final class Graph {
    /** Receives the edges of a graph. */
    @FunctionalInterface
    public interface EdgeSink {
        /** Joins two vertices. A repeated edge, or one from a vertex to itself, adds nothing. */
        void join(int a, int b);
    }

    private final int[] starts;
    private final int[] neighbours;

    private Graph(int[] starts, int[] neighbours) {
        this.starts = starts;
        this.neighbours = neighbours;
    }

    /**
     * Builds a graph without storing a list of its edges.
     *
     * @param edges is called twice, to count and to fill, and must give the same edges both times
     */
    public static Graph of(int vertices, Consumer<EdgeSink> edges) {
        int[] starts = new int[vertices + 1];
        edges.accept((a, b) -> {
            if (a != b) {
                starts[a]++;
                starts[b]++;
            }
        });
        for (int vertex = 0; vertex < vertices; vertex++) {
            starts[vertex + 1] += starts[vertex];
        }
        int[] neighbours = new int[starts[vertices]];
        edges.accept((a, b) -> {
            if (a != b) {
                neighbours[--starts[a]] = b;
                neighbours[--starts[b]] = a;
            }
        });
        return new Graph(starts, neighbours);
    }

    /**
     * The graph among the listed vertices, each numbered by its index in the list. Each in its turn adds itself to the
     * lists of its neighbours, which sorts those.
     */
    Graph subgraph(int[] listed) {
        int[] index = new int[vertices()];
        Arrays.fill(index, -1);
        int[] firsts = new int[listed.length + 1];
        for (int i = 0; i < listed.length; i++) {
            index[listed[i]] = i;
            firsts[i + 1] = firsts[i] + starts[listed[i] + 1] - starts[listed[i]];
        }
        int[] ends = firsts.clone();
        int[] joined = new int[firsts[listed.length]];
        for (int i = 0; i < listed.length; i++) {
            for (int edge = starts[listed[i]]; edge < starts[listed[i] + 1]; edge++) {
                int other = index[neighbours[edge]];
                if (other >= 0 && (ends[other] == firsts[other] || joined[ends[other] - 1] != i)) {
                    joined[ends[other]++] = i;
                }
            }
        }
        return closedUp(firsts, ends, joined);
    }

    /** Takes out the gaps between the end of each list and the start of the next. */
    private static Graph closedUp(int[] starts, int[] ends, int[] neighbours) {
        int kept = 0;
        for (int vertex = 0; vertex < starts.length - 1; vertex++) {
            int count = ends[vertex] - starts[vertex];
            System.arraycopy(neighbours, starts[vertex], neighbours, kept, count);
            starts[vertex] = kept;
            kept += count;
        }
        starts[starts.length - 1] = kept;
        return new Graph(starts, neighbours);
    }

    int vertices() {
        return starts.length - 1;
    }

    /** The edges of a vertex run from here to the start of the next vertex. */
    int start(int vertex) {
        return starts[vertex];
    }

    int neighbour(int edge) {
        return neighbours[edge];
    }

    /** In a subgraph: the neighbours of a vertex, ascending. */
    int[] neighbours(int vertex) {
        return Arrays.copyOfRange(neighbours, starts[vertex], starts[vertex + 1]);
    }

    /** In a subgraph: the edge from a vertex to another, or a negative number if there is none. */
    int edge(int vertex, int other) {
        return Arrays.binarySearch(neighbours, starts[vertex], starts[vertex + 1], other);
    }
}

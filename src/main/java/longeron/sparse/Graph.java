package longeron.sparse;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import longeron.model.Bonds;

/** Which vertices are joined, as a sorted list of distinct neighbours for each. */
final class Graph {
    private final int[] starts;
    private final int[] neighbours;

    private Graph(int[] starts, int[] neighbours) {
        this.starts = starts;
        this.neighbours = neighbours;
    }

    /** Joins the vertices at the ends of each bond. A node whose vertex is negative is left out. */
    static Graph of(int vertices, Bonds bonds, IntUnaryOperator vertexOfNode) {
        int[] starts = new int[vertices + 1];
        for (int bond = 0; bond < bonds.count(); bond++) {
            int a = vertexOfNode.applyAsInt(bonds.a(bond));
            int b = vertexOfNode.applyAsInt(bonds.b(bond));
            if (a >= 0 && b >= 0) {
                starts[a]++;
                starts[b]++;
            }
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            starts[vertex + 1] += starts[vertex];
        }
        int[] neighbours = new int[starts[vertices]];
        for (int bond = 0; bond < bonds.count(); bond++) {
            int a = vertexOfNode.applyAsInt(bonds.a(bond));
            int b = vertexOfNode.applyAsInt(bonds.b(bond));
            if (a >= 0 && b >= 0) {
                neighbours[--starts[a]] = b;
                neighbours[--starts[b]] = a;
            }
        }
        int kept = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            int from = starts[vertex];
            starts[vertex] = kept;
            kept = sortDistinct(neighbours, from, starts[vertex + 1], kept);
        }
        starts[vertices] = kept;
        return new Graph(starts, neighbours);
    }

    /** Moves the distinct values of a range, in ascending order, to {@code target <= from}. Returns where they end. */
    static int sortDistinct(int[] values, int from, int to, int target) {
        Arrays.sort(values, from, to);
        int end = target;
        for (int i = from; i < to; i++) {
            if (end == target || values[i] != values[end - 1]) {
                values[end++] = values[i];
            }
        }
        return end;
    }

    /** The edges of a vertex run from here to the start of the next vertex. */
    int start(int vertex) {
        return starts[vertex];
    }

    int neighbour(int edge) {
        return neighbours[edge];
    }

    /** The edge from a vertex to another, or a negative number if there is none. */
    int edge(int vertex, int other) {
        return Arrays.binarySearch(neighbours, starts[vertex], starts[vertex + 1], other);
    }
}

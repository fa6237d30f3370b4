package longeron.sparse;

import java.util.Arrays;
import longeron.model.Bonds;

/**
 * The nodes that have unknowns, called vertices once they are in the order of the dissection, and the slots that their
 * unknowns take in that order.
 */
final class Numbering {
    final Graph graph;
    /** The slots of a vertex run from here to the first slot of the next. */
    final int[] firstSlot;

    final int[] vertexOfSlot;
    final int[] slotOfUnknown;

    Numbering(Bonds bonds, int[] firstUnknown, int[] order) {
        int nodes = firstUnknown.length - 1;
        int[] vertexOfNode = new int[nodes];
        Arrays.fill(vertexOfNode, -1);
        firstSlot = new int[order.length + 1];
        vertexOfSlot = new int[firstUnknown[nodes]];
        slotOfUnknown = new int[firstUnknown[nodes]];
        int slot = 0;
        for (int vertex = 0; vertex < order.length; vertex++) {
            int node = order[vertex];
            vertexOfNode[node] = vertex;
            for (int unknown = firstUnknown[node]; unknown < firstUnknown[node + 1]; unknown++) {
                vertexOfSlot[slot] = vertex;
                slotOfUnknown[unknown] = slot++;
            }
            firstSlot[vertex + 1] = slot;
        }
        graph = Graph.of(order.length, bonds, node -> vertexOfNode[node]);
    }

    int size() {
        return slotOfUnknown.length;
    }

    int vertices() {
        return firstSlot.length - 1;
    }

    /** The number of unknowns of a vertex. */
    int width(int vertex) {
        return firstSlot[vertex + 1] - firstSlot[vertex];
    }

    double[] toSlots(double[] byUnknown) {
        if (byUnknown.length != size()) {
            throw new IllegalArgumentException(byUnknown.length + " values for " + size() + " unknowns");
        }
        double[] bySlot = new double[size()];
        for (int unknown = 0; unknown < bySlot.length; unknown++) {
            bySlot[slotOfUnknown[unknown]] = byUnknown[unknown];
        }
        return bySlot;
    }

    void toUnknowns(double[] bySlot, double[] byUnknown) {
        for (int unknown = 0; unknown < bySlot.length; unknown++) {
            byUnknown[unknown] = bySlot[slotOfUnknown[unknown]];
        }
    }
}

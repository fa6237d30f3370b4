package longeron.model;

import java.util.Arrays;

/** Finds which nodes bonds hold together. */
public final class Pieces {
    private Pieces() {}

    /** For each node, the first node of its piece. */
    public static int[] of(Structure structure) {
        Bonds bonds = structure.bonds();
        int[] parent = new int[structure.nodes().count()];
        Arrays.setAll(parent, node -> node);
        for (int i = 0; i < bonds.count(); i++) {
            int a = root(parent, bonds.a(i));
            int b = root(parent, bonds.b(i));
            parent[Math.max(a, b)] = Math.min(a, b);
        }
        Arrays.setAll(parent, node -> root(parent, node));
        return parent;
    }

    private static int root(int[] parent, int node) {
        int at = node;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}

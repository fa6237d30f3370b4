package longeron.dynamics;

import java.util.BitSet;
import java.util.stream.IntStream;

/** What links and contact did in one step. */
public final class Projections {
    /** Keeps nothing. */
    public static final Projections IGNORED = new Projections(0, false);

    /** By bond, or empty. */
    final double[] tensions;

    private final BitSet touching = new BitSet();
    private final boolean kept;

    private Projections(int bonds, boolean kept) {
        tensions = new double[bonds];
        this.kept = kept;
    }

    Projections(Mechanics mechanics) {
        this(
                mechanics.stages().links.isEmpty()
                        ? 0
                        : mechanics.structure().bonds().count(),
                true);
    }

    void pull(int link, double tension) {
        if (kept) {
            tensions[link] += tension;
        }
    }

    void touch(int node) {
        if (kept) {
            touching.set(node);
        }
    }

    IntStream touchingNodes() {
        return touching.stream();
    }
}

package longeron.model;

/** All that holds and loads a structure in one case, summed by node and in the global axes. It is immutable. */
public final class LoadCase {
    private final String name;
    private final Freedom[] freedoms;
    private final Column moves;
    private final Column forces;
    private final Vec3 acceleration;

    LoadCase(String name, Freedom[] freedoms, Column moves, Column forces, Vec3 acceleration) {
        this.name = name;
        this.freedoms = freedoms;
        this.moves = moves;
        this.forces = forces;
        this.acceleration = acceleration;
    }

    /** The name, which is empty if the structure has no cases. */
    public String name() {
        return name;
    }

    /** What the node's own {@code fix} and the supports leave free. */
    public Freedom freedom(int node) {
        return freedoms[node];
    }

    /** The prescribed displacement, which has no part in the free directions. */
    public Vec3 move(int node) {
        return moves.vector(node);
    }

    /** The node's own force and the loads on it, without its weight. */
    public Vec3 force(int node) {
        return forces.vector(node);
    }

    /** Gravity and the loads that act on every mass. */
    public Vec3 acceleration() {
        return acceleration;
    }
}

package longeron.model;

/**
 * The directions in which supports let a node move.
 *
 * @param dimensions 3 if it is free, 2 in a plane, 1 on a line, 0 if it is pinned
 * @param axis the plane's unit normal or the line's unit direction, otherwise zero
 */
public record Freedom(int dimensions, Vec3 axis) {
    public static final Freedom FREE = new Freedom(3, Vec3.ZERO);
    public static final Freedom PINNED = new Freedom(0, Vec3.ZERO);

    /** Directions closer than this angle count as one. */
    private static final double SAME_DIRECTION = 1e-9;

    /** The freedom left by a mask of fixed global directions: bit 0 for x, 1 for y and 2 for z. */
    public static Freedom fixing(int mask) {
        Freedom freedom = FREE;
        for (int axis = 0; axis < 3; axis++) {
            if ((mask >> axis & 1) != 0) {
                freedom = freedom.without(Vec3.axis(axis));
            }
        }
        return freedom;
    }

    /** The part of a vector that lies in the free directions. It is exact where they are global axes. */
    public Vec3 project(Vec3 vector) {
        // A single expression, which the kernels repeat: with α = 1 or 0, it is α·v + (1 − 2α)·(axis·v)·axis.
        double whole = dimensions >= 2 ? 1 : 0;
        return vector.times(whole).plus(axis.times((1 - 2 * whole) * axis.dot(vector)));
    }

    /** What is left when the given unit direction is fixed too. */
    public Freedom without(Vec3 direction) {
        if (project(direction).length() < SAME_DIRECTION) {
            return this;
        }
        return switch (dimensions) {
            case 3 -> new Freedom(2, direction);
            case 2 -> new Freedom(1, axis.cross(direction).unit());
            default -> PINNED;
        };
    }

    /** The directions that both leave free. */
    public Freedom and(Freedom other) {
        return switch (other.dimensions) {
            case 3 -> this;
            case 2 -> without(other.axis);
            case 1 -> project(other.axis).minus(other.axis).length() < SAME_DIRECTION ? other : PINNED;
            default -> PINNED;
        };
    }
}

package longeron.model;

/**
 * A rigid rotation about the centre of mass.
 *
 * @param rpm turns per minute, by the right-hand rule
 * @param axis its direction, which has length 1 in a built structure
 */
public record Spin(double rpm, Vec3 axis) {
    /** A spin about z. */
    public Spin(double rpm) {
        this(rpm, Vec3.axis(2));
    }

    /** The angular velocity, in radians per second. */
    public Vec3 angularVelocity() {
        return axis.times(rpm * Math.PI / 30);
    }
}

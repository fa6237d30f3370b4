package longeron.model;

/** A rotation, as a quaternion of length 1. */
public record Turn(double w, double x, double y, double z) {
    public static final Turn NONE = new Turn(1, 0, 0, 0);

    public static Turn about(Vec3 unitAxis, double angle) {
        Vec3 v = unitAxis.times(Math.sin(angle / 2));
        return new Turn(Math.cos(angle / 2), v.x(), v.y(), v.z());
    }

    public double length() {
        return Math.sqrt(w * w + x * x + y * y + z * z);
    }

    /** At length 1 again. */
    public Turn unit() {
        double length = length();
        return new Turn(w / length, x / length, y / length, z / length);
    }

    public Turn inverse() {
        return new Turn(w, -x, -y, -z);
    }

    /** This one after another. */
    public Turn times(Turn o) {
        return new Turn(
                w * o.w - x * o.x - y * o.y - z * o.z,
                w * o.x + x * o.w + y * o.z - z * o.y,
                w * o.y + y * o.w + z * o.x - x * o.z,
                w * o.z + z * o.w + x * o.y - y * o.x);
    }

    public Vec3 apply(Vec3 v) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(v).times(2);
        return v.plus(twice.times(w)).plus(axis.cross(twice));
    }
}

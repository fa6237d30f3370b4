package longeron.format.abaqus;

import java.util.List;
import longeron.model.Support;
import longeron.model.Vec3;

/** An origin and three perpendicular unit axes. */
record Placement(Vec3 origin, List<Vec3> axes) {
    static final Placement GLOBAL = new Placement(Vec3.ZERO, Support.GLOBAL_AXES);

    /** With x along one direction, and y in the plane of that and another. */
    static Placement spanning(Vec3 origin, Vec3 along, Vec3 toward, Row row) {
        Vec3 x = along.unit();
        Vec3 z = x.cross(toward.unit());
        if (!(z.length() > 1e-9)) {
            throw row.fault("these points lie on one line, so they define no axes.");
        }
        return new Placement(origin, List.of(x, z.unit().cross(x), z.unit()));
    }

    Vec3 direction(Vec3 local) {
        return axes.get(0)
                .times(local.x())
                .plus(axes.get(1).times(local.y()))
                .plus(axes.get(2).times(local.z()));
    }

    Vec3 point(Vec3 local) {
        return equals(GLOBAL) ? local : origin.plus(direction(local));
    }

    Placement moved(Vec3 by) {
        return new Placement(origin.plus(by), axes);
    }

    /** Turned about a unit axis through a point, by the right hand. */
    Placement turned(Vec3 point, Vec3 axis, double degrees) {
        // Right angles are made exact, so that a plane truss that is stood upright stays plane.
        boolean right = degrees % 90 == 0;
        double angle = Math.toRadians(degrees % 360);
        double cos = right ? Math.rint(Math.cos(angle)) : Math.cos(angle);
        double sin = right ? Math.rint(Math.sin(angle)) : Math.sin(angle);
        Placement turn = new Placement(
                point,
                GLOBAL.axes.stream()
                        .map(v -> v.times(cos).plus(axis.cross(v).times(sin)).plus(axis.times(axis.dot(v) * (1 - cos))))
                        .toList());
        return new Placement(
                turn.point(origin.minus(point)),
                axes.stream().map(turn::direction).toList());
    }
}

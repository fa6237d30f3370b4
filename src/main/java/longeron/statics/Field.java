package longeron.statics;

import longeron.model.Spin;
import longeron.model.Structure;
import longeron.model.Vec3;

/**
 * The force per unit mass that depends on place: centrifugal, and an orbit's gravity gradient.
 *
 * @param spin the angular velocity
 * @param centre the drawn centre of mass, where supports or inertia relief keep the axis
 * @param orbitRate the orbit's angular velocity, about z
 * @param coriolis whether to add the Coriolis force that the orbit puts on the spinning nodes, as in a run
 */
record Field(Vec3 spin, Vec3 centre, double orbitRate, boolean coriolis) {
    static final Field NONE = new Field(Vec3.ZERO, Vec3.ZERO, 0, false);

    static Field of(Structure structure) {
        if (structure.totalMass() == 0) {
            return NONE;
        }
        Vec3 origin = structure.nodes().position(0);
        Vec3 offset = Vec3.ZERO;
        for (int node = 0; node < structure.nodes().count(); node++) {
            Vec3 arm = structure.nodes().position(node).minus(origin);
            offset = offset.plus(arm.times(structure.mass(node) / structure.totalMass()));
        }
        Vec3 spin = structure.spin().map(Spin::angularVelocity).orElse(Vec3.ZERO);
        return new Field(spin, origin.plus(offset), structure.orbitRate(), false);
    }

    Field withCoriolis() {
        return new Field(spin, centre, orbitRate, true);
    }

    boolean isZero() {
        return spin.isZero() && orbitRate == 0;
    }

    Vec3 at(Vec3 place) {
        Vec3 velocity = spin.cross(place.minus(centre));
        Vec3 turning = coriolis ? spin.plus(new Vec3(0, 0, 2 * orbitRate)) : spin;
        return velocity.cross(turning).plus(gradient(place));
    }

    /** What a motion adds to the force. It is symmetric, since it leaves the Coriolis force out. */
    Vec3 change(Vec3 motion) {
        return spin.cross(motion).cross(spin).plus(gradient(motion));
    }

    /** No motion of length 1 changes the force by more. */
    double steepest() {
        return spin.dot(spin) + 3 * orbitRate * orbitRate;
    }

    private Vec3 gradient(Vec3 place) {
        return new Vec3(3 * place.x(), 0, -place.z()).times(orbitRate * orbitRate);
    }
}

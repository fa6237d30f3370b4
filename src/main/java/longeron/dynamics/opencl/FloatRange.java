package longeron.dynamics.opencl;

import java.util.Locale;
import longeron.dynamics.Mechanics;
import longeron.model.Bonds;
import longeron.model.InputException;
import longeron.model.Nodes;
import longeron.model.Place;

/** Refuses units so extreme that the float kernels would overflow, or worse, flush a force to zero. */
final class FloatRange {
    private FloatRange() {}

    static void require(Mechanics mechanics, double dt) {
        Bonds bonds = mechanics.structure().bonds();
        for (int i = 0; i < bonds.count(); i++) {
            double length = bonds.restLength(i);
            if (outside(length, 1e12)) {
                throw refusal(bonds.place(i), "the length of bond \"" + bonds.id(i) + "\"", length);
            }
            if (!bonds.isLink(i)) {
                requireStiffness(bonds, i, bonds.stiffness(i));
            }
            if (bonds.pushStiffness(i) > 0) {
                requireStiffness(bonds, i, bonds.pushStiffness(i));
            }
        }
        Nodes nodes = mechanics.structure().nodes();
        for (int i = 0; i < nodes.count(); i++) {
            if (mechanics.inverseMass(i) > 0 && outside(dt * dt * mechanics.inverseMass(i), 1e36)) {
                throw refusal(
                        nodes.place(i),
                        "at this time step, the mass of node \"" + nodes.id(i) + "\"",
                        mechanics.mass(i));
            }
        }
    }

    private static void requireStiffness(Bonds bonds, int bond, double stiffness) {
        if (outside(stiffness, 1e24) || outside(stiffness * bonds.restLength(bond), 1e24)) {
            throw refusal(bonds.place(bond), "the stiffness of bond \"" + bonds.id(bond) + "\"", stiffness);
        }
    }

    private static boolean outside(double value, double bound) {
        return value > bound || value < 1 / bound;
    }

    private static InputException refusal(Place place, String what, double value) {
        return new InputException(
                place,
                String.format(
                        Locale.ROOT,
                        "%s, %.3g, is beyond the range of float. Choose other units, or use --device host.",
                        what,
                        value));
    }
}

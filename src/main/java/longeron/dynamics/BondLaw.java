package longeron.dynamics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import longeron.model.Bonds;
import longeron.model.InputException;
import longeron.model.LoadCase;
import longeron.model.Structure;
import longeron.model.Vec3;
import longeron.model.Words;

/** The forces of the bonds, in double. Its twin is kernels/bond.cl. */
public final class BondLaw {
    private final Bonds bonds;
    private final List<LoadCase.TimedExtension> drives;
    private final boolean damped;
    private final boolean breaking;
    private final boolean removing;

    /** Triples by node. */
    private final double[] drawn;

    /** By bond: the length at which it carries no force, before curves add to it. */
    private final double[] freeLengths;

    /** By bond: the drawn length squared less the free length squared. Exactly zero where the two are the same. */
    private final double[] drawnExcess;

    /** @param inTime false for an equilibrium, in which dampers, failure and events play no part */
    BondLaw(Structure structure, IntToDoubleFunction extension, List<LoadCase.TimedExtension> drives, boolean inTime) {
        this.drives = drives;
        bonds = structure.bonds();
        damped = inTime && IntStream.range(0, bonds.count()).anyMatch(i -> bonds.damper(i) > 0);
        breaking = inTime && structure.failure();
        removing = inTime && structure.events().stream().anyMatch(event -> event.removed().length > 0);
        drawn = new double[3 * structure.nodes().count()];
        for (int i = 0; i < structure.nodes().count(); i++) {
            structure.nodes().position(i).store(drawn, i);
        }
        freeLengths = new double[bonds.count()];
        drawnExcess = new double[bonds.count()];
        for (int i = 0; i < drawnExcess.length; i++) {
            double added = extension.applyAsDouble(i);
            double length = between(drawn, i).length();
            freeLengths[i] = bonds.restLength(i) + added;
            drawnExcess[i] = (length - bonds.restLength(i) - added) * (length + freeLengths[i]);
            if (!(freeLengths[i] > 0)) {
                throw new InputException(
                        bonds.place(i), "bond " + Words.quote(bonds.id(i)) + " is so cold that it has no length left.");
            }
        }
    }

    /** The temperatures and actuators that follow curves. */
    public List<LoadCase.TimedExtension> drives() {
        return drives;
    }

    public boolean hasDampers() {
        return damped;
    }

    public boolean breaksBonds() {
        return breaking;
    }

    public boolean canLoseBonds() {
        return breaking || removing;
    }

    /** The greater of a bond's stiffnesses when pulled and when pushed. */
    public double greatestStiffness(int bond) {
        return Math.max(bonds.stiffness(bond), bonds.pushStiffness(bond));
    }

    public double freeLength(int bond, State state) {
        return freeLengths[bond] + state.extension(bond);
    }

    /** The drawn length squared less the present free length squared. */
    public double drawnExcess(int bond, State state) {
        return drawnExcess[bond] - state.extension(bond) * (2 * freeLengths[bond] + state.extension(bond));
    }

    private Vec3 between(double[] triples, int bond) {
        return Vec3.at(triples, bonds.b(bond)).minus(Vec3.at(triples, bonds.a(bond)));
    }

    /** The vector from a bond's end a to its end b. */
    public Vec3 span(int bond, State state) {
        return between(drawn, bond).plus(between(state.displacement, bond));
    }

    /** l − l₀, as (l² − l₀²)/(l + l₀), which keeps its digits however small it is. */
    double stretch(int bond, State state) {
        Vec3 asDrawn = between(drawn, bond);
        Vec3 apart = between(state.displacement, bond);
        Vec3 span = asDrawn.plus(apart);
        return (drawnExcess[bond] + asDrawn.plus(span).dot(apart)) / (span.length() + freeLengths[bond])
                - state.extension(bond);
    }

    /** A bond's elastic force, tension positive. */
    double tension(int bond, State state) {
        double stretch = stretch(bond, state);
        // Adding zero turns the −0 of a slack cable into 0.
        return state.isLost(bond) ? 0 : bonds.stiffness(bond, stretch) * stretch + 0.0;
    }

    /** The length now less that a step ago. A damper acts on this, and so feels no turning, as it would with h·Δv. */
    public double lastGain(int bond, State state) {
        Vec3 span = span(bond, state);
        Vec3 move = between(state.velocity, bond).times(state.dt);
        Vec3 before = span.minus(move);
        return move.isZero() ? 0 : move.dot(span.plus(before)) / (span.length() + before.length());
    }

    /** Brings the extensions to the state's time. */
    void extend(State state) {
        Arrays.fill(state.extension, 0);
        for (LoadCase.TimedExtension drive : drives) {
            double factor = drive.curve().at(state.time(0));
            int[] driven = drive.bonds();
            double[] amounts = drive.amounts();
            for (int i = 0; i < driven.length; i++) {
                state.extension[driven[i]] += factor * amounts[i];
            }
        }
    }

    /** Records the peaks, and breaks the bonds that have reached their limits. */
    void observe(State state) {
        boolean peaks = state.forceMin.length > 0;
        for (int i = 0; (peaks || breaking) && i < drawnExcess.length; i++) {
            double force = tension(i, state);
            if (peaks) {
                state.forceMin[i] = Math.min(state.forceMin[i], force);
                state.forceMax[i] = Math.max(state.forceMax[i], force);
            }
            if (breaking && (force >= bonds.tensionLimit(i) || -force >= bonds.compressionLimit(i))) {
                state.brokenAt[i] = state.time(0);
            }
        }
    }

    /** Adds the force of each bond, with its damper's, to its two nodes. */
    void addForces(State state, double[] forces) {
        for (int i = 0; i < drawnExcess.length; i++) {
            if (!state.isLost(i)) {
                addForce(i, state, forces);
            }
        }
    }

    /** The same law as {@link #tension}, in scalars: this is the host's inner loop. */
    private void addForce(int bond, State state, double[] forces) {
        double[] displacement = state.displacement;
        int a = 3 * bonds.a(bond);
        int b = 3 * bonds.b(bond);
        double drawnX = drawn[b] - drawn[a];
        double drawnY = drawn[b + 1] - drawn[a + 1];
        double drawnZ = drawn[b + 2] - drawn[a + 2];
        double apartX = displacement[b] - displacement[a];
        double apartY = displacement[b + 1] - displacement[a + 1];
        double apartZ = displacement[b + 2] - displacement[a + 2];
        double x = drawnX + apartX;
        double y = drawnY + apartY;
        double z = drawnZ + apartZ;
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length == 0) {
            return;
        }
        double excess = drawnExcess[bond] + (drawnX + x) * apartX + (drawnY + y) * apartY + (drawnZ + z) * apartZ;
        double stretch = excess / (length + freeLengths[bond]) - state.extension(bond);
        double tension = bonds.stiffness(bond, stretch) * stretch;
        double pull = (damped ? withDamper(bond, state, stretch, tension) : tension) / length;
        forces[a] += pull * x;
        forces[a + 1] += pull * y;
        forces[a + 2] += pull * z;
        forces[b] -= pull * x;
        forces[b + 1] -= pull * y;
        forces[b + 2] -= pull * z;
    }

    /** A cable's damper neither pushes nor acts while it is slack. */
    private double withDamper(int bond, State state, double stretch, double elastic) {
        double total = elastic + bonds.damper(bond) * lastGain(bond, state) / state.dt;
        return bonds.pushStiffness(bond) == 0 && (stretch <= 0 || total < 0) ? 0 : total;
    }
}

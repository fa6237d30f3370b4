package longeron.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import longeron.fault.SourceLocation;
import longeron.model.frame.Beam;
import longeron.model.frame.Profile;
import org.jspecify.annotations.Nullable;

/** The bonds of a structure, in the order of the input. Each joins two different nodes, and has a length. */
public final class Bonds implements Serializable {
    private final Ids ids;
    private final SourceLocations locations;
    private final int[] ends;
    private final double[] restLengths;
    private final double[] stiffnesses;
    /** The same array as the stiffnesses, unless some bond differs. */
    private final double[] pushStiffnesses;

    private final BitSet cables;
    private final BitSet links;
    private final BondProperties properties;
    /** By bond, and empty in a truss. */
    private final @Nullable Beam[] beams;

    private final NumberColumn torsions;

    /** For the builder only, which hands over its arrays and does not touch them again. */
    public Bonds(
            Ids ids,
            SourceLocations locations,
            int[] ends,
            double[] restLengths,
            double[] stiffnesses,
            BitSet cables,
            BitSet links,
            BondProperties properties,
            @Nullable Beam[] beams,
            NumberColumn torsions) {
        this.beams = beams;
        this.torsions = torsions;
        this.ids = ids;
        this.locations = locations;
        this.ends = ends;
        this.restLengths = restLengths;
        this.stiffnesses = stiffnesses;
        this.cables = cables;
        this.links = links;
        this.properties = properties;
        double[] pushed = new double[stiffnesses.length];
        for (int bond = 0; bond < pushed.length; bond++) {
            Section.Spring spring = properties.plainSpring(bond);
            pushed[bond] =
                    cables.get(bond) || links.get(bond) ? 0 : spring == null ? stiffnesses[bond] : spring.compression();
        }
        pushStiffnesses = Arrays.equals(pushed, stiffnesses) ? stiffnesses : pushed;
    }

    public int count() {
        return ids.size();
    }

    public Ids ids() {
        return ids;
    }

    public String id(int bond) {
        return ids.get(bond);
    }

    public SourceLocation location(int bond) {
        return locations.get(bond);
    }

    /** The index of the first node. */
    public int a(int bond) {
        return ends[2 * bond];
    }

    /** The index of the second node. */
    public int b(int bond) {
        return ends[2 * bond + 1];
    }

    /** The length l₀ at which it carries no force. Unless the input gave one, it is its length as drawn. */
    public double restLength(int bond) {
        return restLengths[bond];
    }

    /** The force as drawn that the input gave in place of a rest length, or NaN. */
    public double givenTension(int bond) {
        return properties.tension(bond);
    }

    /** Force per stretch: EA/l₀, or the spring's own. */
    public double stiffness(int bond) {
        return stiffnesses[bond];
    }

    /** The stiffness while it is shorter than its rest length: 0 for a cable, and a spring's {@code compression}. */
    public double pushStiffness(int bond) {
        return pushStiffnesses[bond];
    }

    /** Whether every bond has the same stiffness both ways, so that its force is linear in its stretch. */
    public boolean pushesAsItPulls() {
        return pushStiffnesses == stiffnesses;
    }

    /** The stiffness that holds at the given stretch. Times that stretch, it is the force. */
    public double stiffness(int bond, double stretch) {
        double pulled = stiffnesses[bond];
        double pushed = pushStiffnesses[bond];
        // The sign of a stretch is hard for a processor to predict, so it is asked only where it matters.
        return pulled == pushed || stretch >= 0 ? pulled : pushed;
    }

    public boolean isCable(int bond) {
        return cables.get(bond);
    }

    /** A link keeps its length. It has no stiffness, damper or limit. */
    public boolean isLink(int bond) {
        return links.get(bond);
    }

    public IntStream links() {
        return links.stream();
    }

    public boolean isBeam(int bond) {
        return bond < beams.length && beams[bond] != null;
    }

    public IntStream beams() {
        return IntStream.range(0, beams.length).filter(this::isBeam);
    }

    /** For a beam only. */
    public Beam beam(int bond) {
        return Objects.requireNonNull(beams[bond]);
    }

    /** For a beam only. */
    public Profile profile(int bond) {
        return Objects.requireNonNull(properties.profile(bond));
    }

    /** G, or NaN for a spring. */
    public double shearModulus(int bond) {
        Material material =
                properties.section(bond) instanceof Section.Bar bar ? bar.material() : new Material("", young(bond), 0);
        return material.shearModulus(young(bond));
    }

    /** The J of a bar that carries torque, and 0 for every other bond. */
    public double torsion(int bond) {
        return torsions.get(bond);
    }

    /** ρAl₀ and what its section carries along it, or 0 for a spring. */
    public double mass(int bond) {
        return properties.mass(bond, restLengths[bond]);
    }

    /** The area of the cross-section, or NaN for a spring. */
    public double area(int bond) {
        return properties.area(bond);
    }

    /** Young's modulus, or NaN for a spring. */
    public double young(int bond) {
        return properties.young(bond);
    }

    /** Mass per volume, which is 0 for a spring. */
    public double density(int bond) {
        return properties.density(bond);
    }

    /** The section that the bond names. Where its young, area or density differs from that, it overrides it. */
    public Optional<Section> section(int bond) {
        return Optional.ofNullable(properties.section(bond));
    }

    /** The force per rate of stretch: a spring's damper, or the material's damping times the stiffness. */
    public double damper(int bond) {
        if (isLink(bond)) {
            return 0;
        }
        if (properties.section(bond) instanceof Section.Bar bar) {
            return bar.material().damping() * stiffnesses[bond];
        }
        Section.Spring spring = properties.plainSpring(bond);
        return spring == null ? 0 : spring.damper();
    }

    /** The rise in temperature that the bond has in every case. */
    public double temperature(int bond) {
        return properties.temperature(bond);
    }

    /** Strain per degree, which is 0 without a material. */
    public double expansion(int bond) {
        return properties.section(bond) instanceof Section.Bar bar
                ? bar.material().expansion()
                : 0;
    }

    /** The pull at which utilisation is 1: strength times area, or infinity if that is unknown. */
    public double tensionLimit(int bond) {
        return properties.section(bond) instanceof Section.Bar bar
                        && !Double.isNaN(bar.material().strength())
                        && !isLink(bond)
                ? bar.material().strength() * area(bond)
                : Double.POSITIVE_INFINITY;
    }

    /** The size of the push at which utilisation is 1: the lesser of the tension limit and the Euler load. */
    public double compressionLimit(int bond) {
        return Math.min(tensionLimit(bond), eulerLoad(bond));
    }

    /** The push π²EI/l₀² that buckles it, or infinity if that is unknown or it takes no push. */
    public double eulerLoad(int bond) {
        if (properties.section(bond) instanceof Section.Bar bar
                && !Double.isNaN(bar.inertia())
                && pushStiffnesses[bond] > 0) {
            double wave = Math.PI / restLengths[bond];
            return wave * wave * young(bond) * bar.inertia();
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The share of its limit that a force, tension positive, takes up. It is NaN if the bond has neither limit. */
    public double utilisation(int bond, double force) {
        double pushLimit = compressionLimit(bond);
        return Double.isInfinite(pushLimit)
                ? Double.NaN
                : Math.abs(force) / (force < 0 ? pushLimit : tensionLimit(bond));
    }
}

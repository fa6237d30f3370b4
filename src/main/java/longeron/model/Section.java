package longeron.model;

/** A named kind of bond. */
public sealed interface Section {
    String name();

    /** A bar, whose stiffness EA/l₀ and mass ρAl₀ follow from its rest length. */
    record Bar(String name, Material material, double area) implements Section {}

    /** A spring with no mass and the same stiffness, a force per length, however long it is. Pushed, it has the second. */
    record Spring(String name, double stiffness, double compression) implements Section {}
}

package longeron.model;

/** How a surface behaves in contact. */
public record Touch(double friction, double restitution) {
    /** An obstacle's, unless it says otherwise. */
    public static final Touch SMOOTH = new Touch(0, 0);

    /** A body's, unless it says otherwise. */
    public static final Touch ORDINARY = new Touch(0.4, 0);

    /** What holds between this surface and another. */
    public Touch against(Touch other) {
        return new Touch(Math.sqrt(friction * other.friction), Math.max(restitution, other.restitution));
    }

    void check(Place place, String owner, Faults faults) {
        faults.require(place, owner, "friction", friction, Range.NOT_NEGATIVE);
        if (!(restitution >= 0 && restitution <= 1)) {
            faults.add(place, owner + " has restitution " + Words.number(restitution) + ", which must be from 0 to 1.");
        }
    }
}

package longeron.format.abaqus;

/** An instance of a part, or the deck's own level. Each has numbers and set names of its own. */
final class Scope {
    /** Empty for the deck's own level. */
    final String name;

    final Placement placement;

    /** The axes that *SYSTEM has set for the nodes that follow. */
    Placement system = Placement.GLOBAL;

    Scope(String name, Placement placement) {
        this.name = name;
        this.placement = placement;
    }
}

package longeron.view.scene;

import java.util.List;
import java.util.Locale;
import longeron.model.Bonds;

/** What the colour of a bond stands for. The shader knows them by their indices. */
public enum Quantity {
    FORCE(0),
    STRESS(1),
    UTILISATION(2);

    static final List<Quantity> ALL = List.of(values());

    public final int index;

    Quantity(int index) {
        this.index = index;
    }

    /** NaN where it is unknown. */
    public double of(Bonds bonds, int bond, double force) {
        return switch (this) {
            case FORCE -> force;
            case STRESS -> bonds.area(bond) > 0 ? force / bonds.area(bond) : Double.NaN;
            case UTILISATION -> bonds.utilisation(bond, force);
        };
    }

    public boolean isSigned() {
        return this != UTILISATION;
    }

    public Quantity next() {
        return ALL.get((index + 1) % ALL.size());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package longeron.model;

import java.util.Locale;

/** The arithmetic in which sub-steps run. */
public enum Precision {
    /** Float deflections about a double reference, with the terms beyond first order. */
    MIXED,
    /** As mixed, with each deflection held in two floats. */
    SPLIT,
    /** Float deflections along frozen bond directions. */
    LINEAR,
    /** Plain float positions. */
    FLOAT,
    /** Plain double positions. */
    DOUBLE;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

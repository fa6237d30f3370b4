package longeron.generate;

import longeron.model.Material;

/** The materials of generated structures, with typical handbook values in SI units. */
final class Stock {
    /** Tempered 6061 alloy, with its yield strength. */
    static final Material ALUMINIUM = new Material("aluminium", 69e9, 2700, Double.NaN, 23e-6, 275e6, 0);

    /** A laminate of carbon fibre in epoxy, with most of its fibres along the tube. */
    static final Material CARBON = new Material("carbon", 130e9, 1600, Double.NaN, 1e-6, 600e6, 0);

    /** Cold-drawn steel wire. */
    static final Material WIRE = new Material("wire", 200e9, 7850, Double.NaN, 12e-6, 1500e6, 0);

    private Stock() {}
}

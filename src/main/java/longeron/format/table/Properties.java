package longeron.format.table;

/** What a material or section of a table gives its bonds. Each part may be NaN, and then comes from elsewhere. */
record Properties(double young, double area, double density) {
    static final Properties NONE = new Properties(Double.NaN, Double.NaN, Double.NaN);

    Properties or(Properties other) {
        return new Properties(first(young, other.young), first(area, other.area), first(density, other.density));
    }

    static double first(double preferred, double otherwise) {
        return Double.isNaN(preferred) ? otherwise : preferred;
    }
}

package longeron.model;

/**
 * What bars are made of.
 *
 * @param young Young's modulus, a stress
 * @param density mass per volume
 */
public record Material(String name, double young, double density) {}

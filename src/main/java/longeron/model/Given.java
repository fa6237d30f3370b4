package longeron.model;

/** A part of the input, and where it stands. */
record Given<T>(Place place, T entry) {}

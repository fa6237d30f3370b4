package longeron.model;

/** One thing that is wrong with the input, and where. */
public record Fault(Place place, String message) {
    @Override
    public String toString() {
        return place.file().isEmpty() ? message : place + ": " + message;
    }
}

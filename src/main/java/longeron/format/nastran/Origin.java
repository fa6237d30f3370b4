package longeron.format.nastran;

import longeron.model.InputException;
import longeron.model.Place;

/** The card that something came from, kept for the messages that can only be given once the whole deck is read. */
record Origin(Place place, String name, int id) {
    /** A fault, in words that follow the card's name and id. */
    InputException fault(String complaint) {
        return new InputException(place, this + " " + complaint);
    }

    @Override
    public String toString() {
        return name + " " + id;
    }
}

package longeron.format.mesh;

import longeron.format.text.Tokens;
import longeron.model.InputException;
import longeron.model.Place;

/** The lines that a header promises. Nothing is allocated on its word, so a false count costs nothing. */
record Counted(Tokens line, Place header, String promise) {
    Tokens next() {
        if (!line.next()) {
            throw new InputException(header, "this promises " + promise + ", but the file ends before that.");
        }
        return line;
    }

    void end() {
        if (line.next()) {
            throw line.fault("the file goes on past the " + promise + " that line " + header.line() + " promises.");
        }
    }
}

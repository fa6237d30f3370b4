package longeron.format;

import java.nio.file.Path;
import longeron.format.text.Notes;
import longeron.model.InputException;
import longeron.model.Structure;
import longeron.model.StructureBuilder;

/** Reads structures from files. */
public final class StructureFiles {
    private StructureFiles() {}

    /**
     * Reads a structure file and the tables that it names. Messages name the file as {@code path} does.
     *
     * @throws InputException with every fault found, if a file cannot be read or the structure is not valid
     */
    public static Structure read(Path path) {
        StructureBuilder builder = new StructureBuilder().source(path);
        try {
            StructureYaml.read(path, builder, new Notes());
        } catch (InputException unreadable) {
            throw builder.abandon(unreadable);
        }
        return builder.build();
    }
}

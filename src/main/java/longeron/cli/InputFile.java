package longeron.cli;

import java.nio.file.Path;
import longeron.format.StructureFiles;
import longeron.model.Structure;
import picocli.CommandLine.Parameters;

/** The structure that a command works on. */
final class InputFile {
    @Parameters(index = "0", paramLabel = "FILE", description = "A structure file.")
    Path file;

    Structure read() {
        return StructureFiles.read(file);
    }

    /** The file's name without its extension. */
    String stem() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=[^.])\\.[^.]*$", "");
    }
}

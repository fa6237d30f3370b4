package longeron.format.text;

import java.nio.file.Path;
import java.util.Locale;

/** The two parts of a file's name, which its last dot divides. */
public final class FileNames {
    private FileNames() {}

    /** The name without its extension. */
    public static String stem(Path path) {
        String name = String.valueOf(path.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(Path path) {
        String name = String.valueOf(path.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}

package longeron.format.mesh;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import longeron.format.text.Tokens;
import longeron.model.StructureBuilder;

/** TetGen's pair of files: points in .node and tetrahedra in .ele, numbered from 0 or from 1. */
public final class TetGen {
    private TetGen() {}

    /** Reads the pair, given the path of either. */
    public static Mesh read(Path path, StructureBuilder builder) {
        Mesh mesh = points(sibling(path, "node"), builder);
        try (Tokens line = new Tokens(sibling(path, "ele"), builder)) {
            line.next();
            int count = line.whole(0, "count of tetrahedra");
            int corners = line.count() > 1 ? line.whole(1, "count of corners") : 4;
            if (corners != 4 && corners != 10) {
                throw line.fault("elements with " + corners + " points are no tetrahedra.");
            }
            Counted body = new Counted(line, line.place(), count + " tetrahedra");
            for (int i = 0; i < count; i++) {
                body.next();
                // A second-order element lists its four corners first.
                int[] numbers = new int[4];
                Arrays.setAll(numbers, corner -> line.whole(corner + 1, "corner"));
                mesh.cell(line.place(), Mesh.Kind.TETRAHEDRON, numbers);
            }
            body.end();
        }
        return mesh;
    }

    private static Mesh points(Path path, StructureBuilder builder) {
        try (Tokens line = new Tokens(path, builder)) {
            line.next();
            int count = line.whole(0, "count of points");
            if (count < 1 || (line.count() > 1 && line.whole(1, "dimension") != 3)) {
                throw line.fault("a TetGen mesh needs points in three dimensions.");
            }
            Counted body = new Counted(line, line.place(), count + " points");
            int first = body.next().whole(0, "number");
            if (first != 0 && first != 1) {
                throw line.fault("points are numbered from 0 or 1, not from " + first + ".");
            }
            Mesh mesh = new Mesh(first);
            mesh.point(line, 1);
            for (int i = 1; i < count; i++) {
                if (body.next().whole(0, "number") != first + i) {
                    throw line.fault("point " + (first + i) + " should come next, not " + line.word(0, "number") + ".");
                }
                mesh.point(line, 1);
            }
            body.end();
            return mesh;
        }
    }

    private static Path sibling(Path path, String extension) {
        String name = String.valueOf(path.getFileName());
        String own = name.substring(name.lastIndexOf('.') + 1);
        boolean capitals = Character.isUpperCase(own.charAt(0));
        return own.equalsIgnoreCase(extension)
                ? path
                : path.resolveSibling(name.substring(0, name.length() - own.length())
                        + (capitals ? extension.toUpperCase(Locale.ROOT) : extension));
    }
}

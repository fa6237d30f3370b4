package longeron.job;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import longeron.format.VtuWriter;
import longeron.format.mesh.Obj;
import longeron.format.text.FileErrors;
import longeron.model.Body;
import longeron.model.Bonds;
import longeron.model.BoxSkin;
import longeron.model.BoxState;
import longeron.model.Form;
import longeron.model.Structure;
import longeron.model.Vec3;

/** A file format for one displaced state of a structure. */
public enum FrameFormat {
    /** For ParaView: the displaced shape, with the displacements and the forces. */
    VTU,

    /** For modelling programs: the displaced shape alone. */
    OBJ;

    /** The name, within a folder of results, of the frame with this number. */
    String fileName(long number) {
        return String.format(Locale.ROOT, "frames/frame_%06d.%s", number, this);
    }

    void write(
            Path path,
            Structure structure,
            IntFunction<Vec3> displacement,
            IntToDoubleFunction force,
            List<BoxState> boxes) {
        IntFunction<Vec3> position = node -> structure.nodes().position(node).plus(displacement.apply(node));
        if (this == VTU) {
            // The corners of the boxes' triangles follow the nodes.
            int nodes = structure.nodes().count();
            List<Vec3> corners = new ArrayList<>();
            List<Vec3> moved = new ArrayList<>();
            for (int i = 0; i < boxes.size(); i++) {
                Body body = structure.bodies().boxes().get(i);
                for (Vec3 own : BoxSkin.of((Form.Box) body.form()).triangles().toList()) {
                    corners.add(boxes.get(i).place(own));
                    moved.add(boxes.get(i).place(own).minus(BoxState.of(body).place(own)));
                }
            }
            Bonds bonds = structure.bonds();
            new VtuWriter(
                            nodes + corners.size(),
                            i -> i < nodes ? position.apply(i) : corners.get(i - nodes),
                            bonds.count(),
                            bonds::a,
                            bonds::b)
                    .triangles(IntStream.concat(
                                    Arrays.stream(structure.bodies().surface()),
                                    IntStream.range(nodes, nodes + corners.size()))
                            .toArray())
                    .pointVectors("displacement", i -> i < nodes ? displacement.apply(i) : moved.get(i - nodes))
                    .cellScalars("force", force)
                    .write(path);
            return;
        }
        try (Writer out = Files.newBufferedWriter(path)) {
            Obj.write(structure, position, boxes, out);
        } catch (IOException failure) {
            throw FileErrors.cannotWrite(path, failure);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

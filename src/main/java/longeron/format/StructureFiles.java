package longeron.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import longeron.format.abaqus.AbaqusReader;
import longeron.format.abaqus.AbaqusWriter;
import longeron.format.mesh.Obj;
import longeron.format.mesh.Off;
import longeron.format.mesh.Sticks;
import longeron.format.mesh.TetGen;
import longeron.format.nastran.NastranReader;
import longeron.format.nastran.NastranWriter;
import longeron.format.table.TableFiles;
import longeron.format.text.FileErrors;
import longeron.format.text.FileNames;
import longeron.format.text.Notes;
import longeron.model.Defaults;
import longeron.model.InputException;
import longeron.model.Place;
import longeron.model.Structure;
import longeron.model.StructureBuilder;

/** Reads and writes structures, in the format that a file's extension names. */
public final class StructureFiles {
    private static final Set<String> TABLES = Set.of("csv", "tsv", "txt", "xlsx");

    private StructureFiles() {}

    /** Reads one file, and drops the notes. */
    public static Structure read(Path path) {
        return read(List.of(path), Defaults.NONE, new Notes());
    }

    /**
     * Reads one file, or several tables. Messages name a file as its path does.
     *
     * @throws InputException with every fault found, if a file cannot be read or the structure is not valid
     */
    public static Structure read(List<Path> paths, Defaults defaults, Notes notes) {
        StructureBuilder builder = new StructureBuilder().defaults(defaults);
        try {
            readInto(paths, builder, notes, new Includes(builder, notes));
        } catch (InputException unreadable) {
            throw builder.abandon(unreadable);
        }
        Structure structure = builder.build();
        structure.remarks().forEach(notes::add);
        return structure;
    }

    static boolean areTables(List<Path> paths) {
        return paths.stream().map(FileNames::extension).allMatch(TABLES::contains);
    }

    static void readInto(List<Path> paths, StructureBuilder builder, Notes notes, Includes includes) {
        paths.forEach(builder::source);
        if (areTables(paths)) {
            TableFiles.read(paths, builder, notes);
            return;
        }
        if (paths.size() > 1) {
            throw new InputException("Give one structure file, or several tables, but not " + paths + ".");
        }
        Path path = paths.get(0);
        switch (FileNames.extension(path)) {
            case "yaml", "yml", "json", "" -> StructureYaml.read(path, builder, notes, includes);
            case "bdf", "dat", "nas" -> NastranReader.read(path, builder, notes);
            case "inp" -> AbaqusReader.read(path, builder, notes);
            case "truss" -> Sticks.read(path, builder, notes);
            case "obj" -> Obj.read(path, builder, notes).addEdgesTo(builder, notes);
            case "off" -> Off.read(path, builder).addEdgesTo(builder, notes);
            case "ele", "node" -> TetGen.read(path, builder).addEdgesTo(builder, notes);
            case "xls", "ods" -> throw refusal(path, "this kind of workbook cannot be read. Save it as .xlsx or .csv.");
            default ->
                throw refusal(
                        path,
                        "the extension names no format that Longeron reads: .yaml, .bdf, .dat, .nas, .inp,"
                                + " .csv, .tsv, .txt, .xlsx, .truss, .obj, .off or .ele.");
        }
    }

    /**
     * Writes a structure, and notes what is left out. Nothing is replaced unless all is written.
     *
     * @return the files written, since a large YAML file has tables beside it
     * @throws InputException if the format is unknown, or the file cannot be written or is one of the structure's sources
     */
    public static List<Path> write(Structure structure, Path path, Notes notes) {
        try (OutputFiles files = new OutputFiles(structure.sources())) {
            switch (FileNames.extension(path)) {
                case "yaml", "yml" -> YamlWriter.write(structure, path, files);
                case "bdf", "dat", "nas" -> {
                    structure.requireTruss("a Nastran deck");
                    files.text(path, out -> NastranWriter.write(structure, out, notes));
                }
                case "inp" -> {
                    structure.requireTruss("an Abaqus deck");
                    files.text(path, out -> AbaqusWriter.write(structure, out, notes));
                }
                case "obj" -> {
                    files.text(
                            path,
                            out -> Obj.write(
                                    structure,
                                    structure.nodes()::position,
                                    structure.bodies().boxesAtStart(),
                                    out));
                    noteShapeAlone(structure, "OBJ", notes);
                }
                case "vtu" -> {
                    VtuWriter.of(structure).write(files.stage(path));
                    noteShapeAlone(structure, "VTU", notes);
                }
                default ->
                    throw refusal(
                            path,
                            "the extension names no format that Longeron writes: .yaml, .bdf, .inp, .vtu or .obj.");
            }
            return files.commit();
        } catch (IOException failure) {
            throw FileErrors.cannotWrite(path, failure);
        }
    }

    private static void noteShapeAlone(Structure structure, String format, Notes notes) {
        notes.losses(structure, format, Set.of());
        notes.add("Nodes and bonds keep their order, but not their ids.");
    }

    private static InputException refusal(Path path, String message) {
        return new InputException(new Place(path.toString(), 0), message);
    }
}

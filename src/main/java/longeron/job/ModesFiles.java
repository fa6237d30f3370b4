package longeron.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import longeron.format.ResultFolder;
import longeron.format.SummaryWriter;
import longeron.format.TableWriter;
import longeron.format.VtuWriter;
import longeron.model.Structure;
import longeron.statics.modes.Mode;

/** The result files of a search for modes. */
public final class ModesFiles {
    private ModesFiles() {}

    public static void write(Modes modes, ResultFolder folder) {
        Structure structure = modes.structure();
        List<Mode> lowest = modes.lowest();
        new TableWriter()
                .text("mode", i -> Integer.toString(i + 1))
                .number("frequency_hz", i -> lowest.get(i).frequency())
                .write(folder.stage("modes.csv"), lowest.size());

        VtuWriter shapes = VtuWriter.of(structure);
        for (int i = 0; i < lowest.size(); i++) {
            shapes.pointVectors("mode_" + (i + 1), lowest.get(i)::shape);
        }
        shapes.write(folder.stage("modes.vtu"));

        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("nodes", structure.nodes().count());
        summary.put("bonds", structure.bonds().count());
        summary.put("mass", structure.totalMass());
        summary.put("mass_matrix", modes.mass());
        summary.put("modes", lowest.size());
        summary.put("rigid_modes", lowest.stream().filter(Mode::isRigid).count());
        summary.put("loaded", modes.loaded());
        summary.put("unstable_modes", lowest.stream().filter(Mode::isUnstable).count());
        SummaryWriter.write(folder.stage("summary.json"), summary);
    }
}

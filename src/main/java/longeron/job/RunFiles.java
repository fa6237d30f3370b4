package longeron.job;

import java.util.Map;
import longeron.dynamics.Snapshot;
import longeron.format.ResultFolder;
import longeron.format.SummaryWriter;
import longeron.model.Structure;

/** The result files of a run. */
public final class RunFiles {
    private RunFiles() {}

    public static void write(Run run, ResultFolder folder) {
        Structure structure = run.structure();
        Snapshot end = run.end();
        Tables.vector(Tables.nodes(structure, end::displacement), "v", end::velocity)
                .write(folder.stage("nodes.csv"), structure.nodes().count());
        Tables.bonds(structure, end::force, end::stretch)
                .write(folder.stage("bonds.csv"), structure.bonds().count());
        SummaryWriter.write(folder.stage("summary.json"), summary(run));
    }

    private static Map<String, Object> summary(Run run) {
        Map<String, Object> summary = Tables.summary(run.structure());
        summary.put("time", run.grid().time());
        summary.put("steps", run.grid().steps());
        summary.put("dt", run.grid().dt());
        summary.put("precision", run.precision().toString());
        summary.put("folds", run.folds());
        summary.put("backend", run.device().backend());
        summary.put("device", run.device().name());
        summary.put("bond_steps_per_second", run.bondStepsPerSecond());
        run.forceError().ifPresent(error -> summary.put("force_error", error));
        return summary;
    }
}

package longeron.job;

import java.util.Map;
import longeron.dynamics.Snapshot;
import longeron.format.ResultFolder;
import longeron.format.SummaryWriter;
import longeron.format.TableWriter;
import longeron.model.Structure;

/** The result files of a run. */
final class RunFiles {
    private RunFiles() {}

    static void write(Run run, ResultFolder folder) {
        Structure structure = run.structure();
        Snapshot end = run.end();
        SavedState.write(end.checkpoint(), run.setup().mechanics(), folder);
        Tables.vector(Tables.nodes(structure, end::displacement, Run.shown(run.setup(), end)), "v", end::velocity)
                .write(folder.stage("nodes.csv"), structure.nodes().count());
        TableWriter bonds = Tables.bonds(structure, end::force, end::stretch, end::brokenAt);
        if (run.setup().tracksPeaks()) {
            bonds.number("force_min", end::forceMin)
                    .number("force_max", end::forceMax)
                    .number("utilisation_max", run::greatestUtilisation);
        }
        bonds.write(folder.stage("bonds.csv"), structure.bonds().count());
        if (!structure.bodies().parts().isEmpty()) {
            BodyTable.of(structure, end)
                    .write(
                            folder.stage("bodies.csv"),
                            structure.bodies().parts().size());
        }
        SummaryWriter.write(folder.stage("summary.json"), summary(run));
    }

    private static Map<String, Object> summary(Run run) {
        Map<String, Object> summary = Tables.summary(run.structure());
        String caseName = run.setup().mechanics().loadCase().name();
        if (!caseName.isEmpty()) {
            summary.put("case", caseName);
        }
        if (run.grid().start() > 0) {
            summary.put("resumed_at", run.grid().start());
        }
        summary.put("time", run.time());
        summary.put("steps", run.end().step());
        if (run.stepsLeft() > 0) {
            summary.put("steps_left", run.stepsLeft());
        }
        summary.put("dt", run.grid().dt());
        summary.put("precision", run.setup().precision().toString());
        summary.put("folds", run.folds());
        summary.put("backend", run.setup().device().backend());
        summary.put("device", run.setup().device().name());
        summary.put("bond_steps_per_second", run.bondStepsPerSecond());
        run.forceError().ifPresent(error -> summary.put("force_error", error));
        return summary;
    }
}

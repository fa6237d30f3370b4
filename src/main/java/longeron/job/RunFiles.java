package longeron.job;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import longeron.dynamics.Snapshot;
import longeron.format.ResultFolder;
import longeron.format.SummaryWriter;
import longeron.format.TableWriter;
import longeron.model.Bonds;
import longeron.model.Nodes;
import longeron.model.Structure;
import longeron.model.Vec3;

/** The result files of a run. */
public final class RunFiles {
    private RunFiles() {}

    public static void write(Run run, ResultFolder folder) {
        Structure structure = run.structure();
        Snapshot end = run.end();
        Nodes nodes = structure.nodes();
        TableWriter table = new TableWriter().text("id", nodes::id);
        vector(table, "", i -> nodes.position(i).plus(end.displacement(i)));
        vector(table, "u", end::displacement);
        vector(table, "v", end::velocity);
        table.write(folder.stage("nodes.csv"), nodes.count());

        Bonds bonds = structure.bonds();
        new TableWriter()
                .text("id", bonds::id)
                .text("a", i -> nodes.id(bonds.a(i)))
                .text("b", i -> nodes.id(bonds.b(i)))
                .number("force", end::force)
                .number("stress", i -> end.force(i) / bonds.area(i))
                .number("strain", i -> end.stretch(i) / bonds.restLength(i))
                .number("utilisation", i -> Double.NaN)
                .number("broken_at", i -> Double.NaN)
                .write(folder.stage("bonds.csv"), bonds.count());

        SummaryWriter.write(folder.stage("summary.json"), summary(run));
    }

    private static void vector(TableWriter table, String prefix, IntFunction<Vec3> value) {
        table.number(prefix + "x", i -> value.apply(i).x())
                .number(prefix + "y", i -> value.apply(i).y())
                .number(prefix + "z", i -> value.apply(i).z());
    }

    private static Map<String, Object> summary(Run run) {
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("nodes", run.structure().nodes().count());
        summary.put("bonds", run.structure().bonds().count());
        summary.put("mass", run.structure().totalMass());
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

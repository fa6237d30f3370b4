package longeron.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import longeron.dynamics.Energy;
import longeron.job.Run;

/** The few lines that end a run. */
final class RunReport {
    private RunReport() {}

    static void print(Run run, Path folder, PrintWriter out) {
        Report report = new Report(out, run.structure());
        report.line(
                "Steps",
                String.format(
                        Locale.ROOT,
                        "%,d of %s, to time %s, in %s precision with %s",
                        run.grid().steps(),
                        Text.number(run.grid().dt()),
                        Text.number(run.grid().time()),
                        run.precision(),
                        Text.count(run.folds(), "fold")));
        report.line(
                "Speed",
                Text.rate(run.bondStepsPerSecond()) + " for " + Text.duration(run.seconds()) + " on "
                        + run.device().name());
        report.line("Energy", energy(run.initialEnergy(), run.end().energy()));
        run.forceError()
                .ifPresent(
                        error -> report.line("Force error", String.format(Locale.ROOT, "%.1e against double", error)));
        report.mostStressed(run.end()::force);
        report.line("Results", folder.toString());
    }

    private static String energy(Energy start, Energy end) {
        return "kinetic " + Text.number(end.kinetic()) + " + strain " + Text.number(end.strain())
                + " = initial " + Text.number(start.kinetic() + start.strain()) + " + work " + Text.number(end.work())
                + String.format(Locale.ROOT, ", off by %.2g", end.gainSince(start));
    }
}

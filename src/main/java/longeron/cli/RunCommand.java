package longeron.cli;

import java.nio.file.Path;
import longeron.format.ResultFolder;
import longeron.format.ResultKind;
import longeron.job.Run;
import longeron.job.RunFiles;
import longeron.model.InputException;
import longeron.model.Precision;
import longeron.model.RunOptions;
import longeron.model.Structure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Steps a structure's motion, and writes its final state and bond forces.",
        sortOptions = false)
final class RunCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    InputFile input;

    @Option(names = "--time", paramLabel = "T", description = "Run until this time. The step shrinks to land on it.")
    @Nullable
    Double time;

    @Option(names = "--steps", paramLabel = "N", description = "Run this many steps instead.")
    @Nullable
    Long steps;

    @Option(
            names = "--dt",
            paramLabel = "DT",
            description = "The time step. Default: 49%% to 70%% of the stability limit.")
    @Nullable
    Double dt;

    @Option(
            names = "--precision",
            paramLabel = "MODE",
            description = "mixed (the default), split, linear, float or double.")
    @Nullable
    Precision precision;

    @Option(names = "--substeps", paramLabel = "N", description = "Sub-steps per fold. Default: adapt to the motion.")
    @Nullable
    Integer substeps;

    @Option(
            names = "--device",
            paramLabel = "DEVICE",
            description = "auto (the default), gpu, cpu, host, or an index from `longeron devices`.")
    @Nullable
    String device;

    @Option(names = "--verify", description = "Take the same steps in double on the host, and report the force error.")
    boolean verify;

    @Option(names = "--case", paramLabel = "NAME", description = "The load case. Required if there are several.")
    @Nullable
    String caseName;

    @Mixin
    OutputFolder output;

    @Override
    public void run() {
        RunOptions options = options();
        Structure structure = input.read();
        Path path = output.path(input);
        Run run;
        try (ResultFolder folder = ResultFolder.open(path, structure.sources(), ResultKind.FORCES);
                Console console = new Console(spec.commandLine().getErr())) {
            run = Run.of(structure, options, console);
            RunFiles.write(run, folder);
            folder.commit();
        }
        RunReport.print(run, path, spec.commandLine().getOut());
    }

    private RunOptions options() {
        require(time == null || steps == null, "Give --time or --steps, not both.");
        require(time == null || (time >= 0 && Double.isFinite(time)), "--time must be zero or more, not " + time + ".");
        require(steps == null || steps >= 0, "--steps must be zero or more, not " + steps + ".");
        require(dt == null || (dt > 0 && Double.isFinite(dt)), "--dt must be more than zero, not " + dt + ".");
        require(substeps == null || substeps >= 1, "--substeps must be 1 or more, not " + substeps + ".");
        return new RunOptions(time, steps, dt, precision, substeps, device, verify, caseName, null);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new InputException(message);
        }
    }
}

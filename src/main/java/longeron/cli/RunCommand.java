package longeron.cli;

import java.nio.file.Path;
import longeron.format.ResultFolder;
import longeron.format.ResultKind;
import longeron.job.FrameFormat;
import longeron.job.Interruption;
import longeron.job.Run;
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

    @Option(names = "--start", paramLabel = "equilibrium", description = "Start at rest in the equilibrium of time 0.")
    @Nullable
    String start;

    @Option(names = "--peaks", description = "Track each bond's least and greatest force at every step.")
    boolean peaks;

    @Option(names = "--relative", description = "Take the best-fit rigid motion out of the displacements.")
    boolean relative;

    @Option(names = "--every", paramLabel = "T", description = "Record the energies and the probes at this interval.")
    @Nullable
    Double every;

    @Option(
            names = "--frames",
            paramLabel = "FORMAT",
            description = "vtu or obj: write the shape at each --every, or else at the end.")
    @Nullable
    FrameFormat frames;

    @Option(
            names = "--resume",
            paramLabel = "DIR",
            description = "Go on from the state in this folder of results, up to the total --time.")
    @Nullable
    Path resume;

    @Mixin
    OutputFolder output;

    @Override
    public void run() {
        RunOptions options = options();
        Structure structure = input.read();
        Path path = output.path(input);
        try (ResultFolder folder = ResultFolder.open(path, structure.sources(), ResultKind.FORCES)) {
            Interruption interruption = new Interruption();
            folder.onInterrupt(interruption::request);
            Run run;
            try (Console console = new Console(spec.commandLine().getErr())) {
                run = Run.of(structure, options, resume, folder, interruption, console);
            }
            folder.commit();
            // After an interruption, the program lasts only until the folder is closed.
            RunReport.print(run, path, spec.commandLine().getOut());
        }
    }

    private RunOptions options() {
        require(time == null || steps == null, "Give --time or --steps, not both.");
        require(time == null || (time >= 0 && Double.isFinite(time)), "--time must be zero or more, not " + time + ".");
        require(steps == null || steps >= 0, "--steps must be zero or more, not " + steps + ".");
        require(dt == null || (dt > 0 && Double.isFinite(dt)), "--dt must be more than zero, not " + dt + ".");
        require(substeps == null || substeps >= 1, "--substeps must be 1 or more, not " + substeps + ".");
        require(
                every == null || (every > 0 && Double.isFinite(every)),
                "--every must be more than zero, not " + every + ".");
        require(
                start == null || start.equalsIgnoreCase("equilibrium"),
                "--start must be equilibrium, not \"" + start + "\".");
        return new RunOptions(
                time,
                steps,
                dt,
                precision,
                substeps,
                device,
                verify,
                caseName,
                null,
                start != null,
                peaks,
                relative,
                every,
                frames == null ? null : frames.toString());
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new InputException(message);
        }
    }
}

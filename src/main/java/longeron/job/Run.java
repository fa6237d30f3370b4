package longeron.job;

import java.util.Objects;
import java.util.OptionalDouble;
import longeron.dynamics.Device;
import longeron.dynamics.Energy;
import longeron.dynamics.Mechanics;
import longeron.dynamics.Simulation;
import longeron.dynamics.Snapshot;
import longeron.dynamics.StabilityLimit;
import longeron.dynamics.host.HostDevice;
import longeron.model.Precision;
import longeron.model.RunOptions;
import longeron.model.Structure;

/**
 * A finished run.
 *
 * @param seconds the time spent stepping, with folds and transfers, without reading, compiling or writing
 * @param forceError against the same steps in double on the host, if the run was verified
 */
public record Run(
        Structure structure,
        Device device,
        Precision precision,
        TimeGrid grid,
        long folds,
        double seconds,
        Energy initialEnergy,
        Snapshot end,
        OptionalDouble forceError) {

    /** Runs a structure. The options given take precedence over the structure's own. */
    public static Run of(Structure structure, RunOptions given, Listener listener) {
        RunOptions options = merge(given, structure.run());
        Mechanics mechanics = new Mechanics(structure, structure.loadCase(options.caseName()));
        TimeGrid grid = TimeGrid.of(options, new StabilityLimit(mechanics), listener);
        Precision asked = Objects.requireNonNullElse(options.precision(), Precision.MIXED);
        Device device = DeviceChoice.of(Objects.requireNonNullElse(options.device(), "auto"), asked, listener);
        Precision precision = device.precisionFor(asked);
        if (options.precision() != null && precision != asked) {
            listener.notice("The host runs in double, not in " + asked + ".");
        }

        try (Simulation simulation = new Simulation(mechanics, device, precision, grid.dt(), options.substeps())) {
            long start = System.nanoTime();
            Snapshot end = finish(simulation, "running", grid, structure, listener);
            double seconds = (System.nanoTime() - start) * 1e-9;
            OptionalDouble error = options.verify()
                    ? OptionalDouble.of(end.forceError(reference(mechanics, grid, listener)))
                    : OptionalDouble.empty();
            return new Run(
                    structure,
                    device,
                    precision,
                    grid,
                    simulation.folds(),
                    seconds,
                    simulation.initialEnergy(),
                    end,
                    error);
        }
    }

    public double bondStepsPerSecond() {
        return grid.steps() == 0 ? 0 : (double) structure.bonds().count() * grid.steps() / seconds;
    }

    /** The host shares no code with the kernels, and unlike plain double positions it loses nothing to distance. */
    private static Snapshot reference(Mechanics mechanics, TimeGrid grid, Listener listener) {
        try (Simulation simulation = new Simulation(mechanics, new HostDevice(), Precision.DOUBLE, grid.dt(), null)) {
            return finish(simulation, "verifying", grid, mechanics.structure(), listener);
        }
    }

    private static Snapshot finish(
            Simulation simulation, String task, TimeGrid grid, Structure structure, Listener listener) {
        int bonds = structure.bonds().count();
        listener.progress(task, 0, grid.steps(), bonds);
        return simulation.advanceTo(grid.steps(), step -> listener.progress(task, step, grid.steps(), bonds));
    }

    private static RunOptions merge(RunOptions given, RunOptions file) {
        RunOptions length = given.time() != null || given.steps() != null ? given : file;
        RunOptions step = given.dt() != null ? given : file;
        return new RunOptions(
                length.time(),
                length.steps(),
                step.dt(),
                given.precision() != null ? given.precision() : file.precision(),
                given.substeps() != null ? given.substeps() : file.substeps(),
                given.device() != null ? given.device() : file.device(),
                given.verify() || file.verify(),
                given.caseName() != null ? given.caseName() : file.caseName(),
                step.place());
    }
}

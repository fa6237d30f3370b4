package longeron;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import longeron.model.Precision;
import longeron.model.RunOptions;
import org.jspecify.annotations.Nullable;

/** Choices for a solve or a motion. It never changes. What is not chosen is as the structure's file says, or else as for the command line. */
public final class Settings {
    public static final Settings DEFAULT = new Settings(null, null, null, null, note -> {});

    private final @Nullable String device;
    private final @Nullable Precision precision;
    private final @Nullable Double step;
    private final @Nullable String loadCase;
    private final Consumer<String> notes;

    private Settings(
            @Nullable String device,
            @Nullable Precision precision,
            @Nullable Double step,
            @Nullable String loadCase,
            Consumer<String> notes) {
        this.device = device;
        this.precision = precision;
        this.step = step;
        this.loadCase = loadCase;
        this.notes = notes;
    }

    /** Takes auto, gpu, cpu, host, or an index from {@code longeron devices}. */
    public Settings withDevice(String name) {
        return new Settings(name, precision, step, loadCase, notes);
    }

    /** Takes mixed, split, linear, float or double. */
    public Settings withPrecision(String name) {
        Precision named = Stream.of(Precision.values())
                .filter(each -> each.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "precision must be one of " + List.of(Precision.values()) + ", not " + name));
        return new Settings(device, named, step, loadCase, notes);
    }

    /** Sets the time step. One above the stability limit is refused when the motion starts. */
    public Settings withStep(double dt) {
        if (!(dt > 0 && Double.isFinite(dt))) {
            throw new IllegalArgumentException("dt must be more than zero, not " + dt);
        }
        return new Settings(device, precision, dt, loadCase, notes);
    }

    /** Chooses the load case, which is required if there are several. */
    public Settings withCase(String name) {
        return new Settings(device, precision, step, name, notes);
    }

    /** Sets who hears the notes that the command line would print. */
    public Settings withNotes(Consumer<String> listener) {
        return new Settings(device, precision, step, loadCase, listener);
    }

    RunOptions options() {
        return new RunOptions(null, null, step, precision, null, device, false, loadCase, null);
    }

    Consumer<String> notes() {
        return notes;
    }
}

package longeron.job;

import java.util.Locale;
import longeron.dynamics.StabilityLimit;
import longeron.model.InputException;
import longeron.model.Place;
import longeron.model.RunOptions;

/** The time step of a run, how many it takes, and the time at which it ends. */
public record TimeGrid(double dt, long steps, double time) {
    private static final double UNBOUNDED_STEP = 0.001;
    private static final double MOST_STEPS = 1e15;

    /** @throws InputException if the options give no length of run, or a step that is not stable */
    static TimeGrid of(RunOptions options, StabilityLimit limit, Listener listener) {
        Double time = options.time();
        Long steps = options.steps();
        if (time == null && steps == null) {
            throw new InputException(
                    "Say how long to run, with --time or --steps, or with `run: {time: ...}` in the structure file.");
        }
        double dt = step(options, limit, listener);
        if (steps != null) {
            return new TimeGrid(dt, steps, steps * dt);
        }
        double end = time == null ? 0 : time;
        // A time that is a whole number of steps, but for rounding, must not cost one more.
        double count = Math.ceil(end / dt * (1 - 1e-12));
        if (count > MOST_STEPS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "A time of %.6g takes %.3g steps of %.6g. The most is %.0e.",
                    end,
                    count,
                    dt,
                    MOST_STEPS));
        }
        return new TimeGrid(count == 0 ? dt : end / count, (long) count, end);
    }

    static double step(RunOptions options, StabilityLimit limit, Listener listener) {

        Double asked = options.dt();
        if (asked == null) {
            double automatic = limit.automaticStep();
            if (automatic < Double.POSITIVE_INFINITY) {
                return automatic;
            }
            listener.notice("Nothing in this structure bounds the time step, so it is " + UNBOUNDED_STEP
                    + ". Set another with --dt.");
            return UNBOUNDED_STEP;
        }
        double safe = limit.lowerBound();
        double longest = asked <= safe ? safe : limit.exact();
        if (asked > longest) {
            String message = String.format(
                    Locale.ROOT,
                    "The time step %s is above the stability limit. Steps up to %.4g are stable; with none given, it is %.4g.",
                    asked,
                    longest * 0.999,
                    limit.automaticStep());
            Place place = options.place();
            throw place == null ? new InputException(message) : new InputException(place, message);
        }
        return asked;
    }
}

package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples in structures/ do what their comments and the wheel's study say. */
class ExamplesTest {
    @TempDir
    Path folder;

    @Test
    void theThrustersGiveTheWheelTheirAngularImpulse() {
        double torque = 4 * 15.8e6 * 900;
        assertThat(last(run("spin-up", "--time", "60"), "lz")).isCloseTo(torque * 30, withinPercentage(0.1));
    }

    @Test
    void aLostSpokeBringsAStrutOfTheHubToItsEulerLoad() {
        double eulerLoad = 21.6e6;
        double[] strut = run("lost-spoke", "--time", "4", "--every", "0.01").column("history", "strut.8.force");
        assertThat(Arrays.stream(strut).min().orElseThrow()).isCloseTo(-eulerLoad, withinPercentage(1));
    }

    @Test
    void theStrutsBesideALostOneTakeTheWholeTank() {
        double weight = 6000 * 5;
        double slope = 0.8;
        // The tank shifts as they stretch, which leaves a little load in the fourth strut.
        assertThat(last(run("lost-strut"), "north.force")).isCloseTo(weight / 2 / slope, withinPercentage(2));
    }

    @Test
    void theEclipseSwingsTheInstrument() {
        double shrinkage = 23e-6 * 80 * 10;
        assertThat(last(run("eclipse"), "instrument.ux")).isCloseTo(shrinkage * 10 / 0.75, withinPercentage(2));
    }

    @Test
    void theJackSlewsTheCamera() {
        assertThat(last(run("actuator"), "camera.uy")).isCloseTo(0.05 * 4 / 0.5, withinPercentage(2));
    }

    @Test
    void theGradientKeepsTheTetherTaut() {
        double gradient = 3 * 3.986e14 / Math.pow(6778e3, 3);
        double[] tension = run("dumbbell").column("history", "tether.force");
        assertThat(Arrays.stream(tension).average().orElseThrow()).isCloseTo(gradient * 100 * 500, withinPercentage(3));
    }

    @Test
    void theRingSlumpsOnItsFloor() {
        DoubleSummaryStatistics heights =
                Arrays.stream(run("ring", "--time", "60").column("nodes", "y")).summaryStatistics();
        assertThat(heights.getMin()).isCloseTo(10, within(0.01));
        assertThat(heights.getMax()).isCloseTo(177, within(2.0));
    }

    @Test
    void theBallLeavesTheFloorAgain() {
        Cli run = run("ball", "--time", "0.6");
        assertThat(run.column("bodies", "vz")[0]).isBetween(1.0, 4.3);
        assertThat(Arrays.stream(run.column("nodes", "z")).min().orElseThrow()).isGreaterThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-rings", "flag", "wobble", "drop"})
    void softBodiesMove(String example) {
        Cli run = run(example, "--time", "0.05");
        assertThat(Math.hypot(run.column("bodies", "vy")[0], run.column("bodies", "vz")[0]))
                .isBetween(0.05, 10.0);
    }

    @Test
    void theSlingshotBringsTheSleepingTowerDown() {
        Cli waiting = run("slingshot", "--time", "0.49");
        assertThat(waiting.text("bodies.csv").lines().filter(row -> row.endsWith(",true")))
                .hasSize(15);
        double[] before = waiting.column("bodies", "z");
        double[] after = run("slingshot").column("bodies", "z");
        assertThat(IntStream.range(1, before.length).filter(box -> after[box] < before[box] - 0.25))
                .hasSizeGreaterThan(5);
    }

    @Test
    void theShipsMomentumPassesIntoTheStation() {
        Cli run = run("docking", "--time", "0.6");
        assertThat(run.column("bodies", "vx")[0]).isBetween(-0.01, 0.1);
        assertThat(Arrays.stream(run.column("history", "mount.0.force"))
                        .map(Math::abs)
                        .max()
                        .orElseThrow())
                .isGreaterThan(1000);
    }

    private Cli run(String example, String... options) {
        Stream<Object> words =
                Stream.of("run", Path.of("structures", example + ".yaml"), "--device", "host", "--out", folder);
        Cli done = Cli.of(Stream.concat(words, Stream.of(options)).toArray());
        assertThat(done.status()).as(done.said()).isZero();
        return new Cli(done.status(), done.said(), folder);
    }

    private static double last(Cli run, String heading) {
        double[] column = run.column("history", heading);
        return column[column.length - 1];
    }
}

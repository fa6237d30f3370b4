package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    /** It rings at 10 rad/s, so its stability limit is 0.2. */
    private static final String BAR = """
            longeron: 1
            nodes:
              - {id: wall, x: 0, y: 0, fix: xyz}
              - {id: tip, x: 2, y: 0, mass: 3, fx: 6}
            bonds:
              - {id: bar, a: wall, b: tip, young: 1200, area: 0.5}
            """;

    @TempDir
    Path folder;

    @Test
    void writesTheResultsAndASummary() {
        Cli run = Cli.on(folder, BAR + "run: {time: 0.2, dt: 1e-4}\n", "run --verify");

        double force = 6 * (1 - Math.cos(2));
        assertThat(run.column("bonds", "force")[0]).isCloseTo(force, withinPercentage(0.001));
        assertThat(run.column("bonds", "stress")[0]).isCloseTo(force / 0.5, withinPercentage(0.001));
        assertThat(run.column("bonds", "strain")[0]).isCloseTo(force / 600, withinPercentage(0.001));
        assertThat(run.column("nodes", "x")[1]).isCloseTo(2 + force / 300, within(1e-6));
        assertThat(run.summary("steps")).isEqualTo(2000);
        assertThat(run.summary("force_error")).isStrictlyBetween(0.0, 1e-5);
        assertThat(run.said())
                .contains(
                        "mass 3",
                        "Energy",
                        "bond bar (wall to tip): force 8.4969",
                        run.results().toString());
    }

    @Test
    void oneOfSeveralCasesMustBeChosen() {
        String cases = BAR + """
                loads:
                  - {nodes: [tip], force: [6, 0, 0], case: pull}
                  - {nodes: [tip], force: [-9, 0, 0], case: push}
                """;
        String run = "run --time 0.2 --dt 1e-4 --device host";

        Cli refused = Cli.on(folder, cases, run);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.said()).contains("pull", "push", "--case");
        assertThat(Cli.on(folder, cases + "run: {case: pull}", run).column("bonds", "force")[0])
                .isCloseTo(12 * (1 - Math.cos(2)), withinPercentage(0.001));
        assertThat(Cli.on(folder, cases + "run: {case: pull}", run + " --case push")
                        .column("bonds", "force")[0])
                .isCloseTo(-3 * (1 - Math.cos(2)), withinPercentage(0.001));
    }

    @Test
    void optionsOverrideTheFileAndTheStepLandsOnTheTime() {
        Cli run = Cli.on(folder, BAR + "run: {steps: 5, dt: 0.01}\n", "run --time 1 --dt 0.03 --device host");

        assertThat(run.summary("steps")).isEqualTo(34);
        assertThat(run.summary("dt")).isEqualTo(1.0 / 34);
    }

    @Test
    void theStepIsChosenWithinTheLimitAndOneNearItIsAllowed() {
        assertThat(Cli.on(folder, BAR, "run --steps 3").summary("dt")).isBetween(0.08, 0.2);
        assertThat(Cli.on(folder, BAR, "run --steps 3 --dt 0.195").status()).isZero();
    }

    @Test
    void anUnboundedStepComesWithANotice() {
        Cli run = Cli.on(folder, "longeron: 1\nnodes: [{id: a, x: 0, y: 0, mass: 1}]\n", "run --steps 3");

        assertThat(run.summary("dt")).isEqualTo(0.001);
        assertThat(run.said()).contains("Nothing in this structure bounds the time step");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    run                              | 2 | --time or --steps
                    run --time 1 --steps 1           | 2 | not both
                    run --time NaN                   | 2 | --time must be
                    run --time 1e300                 | 2 | The most is
                    run --steps 1 --dt 0.21          | 2 | Steps up to 0.1998 are stable
                    run --steps 1 --substeps 0       | 2 | --substeps must be
                    run --steps 1 --precision half   | 2 | half
                    run --steps 1 --device abacus    | 2 | abacus
                    run --steps 1 --verfy            | 2 | --verify
                    run --steps 1 --device 99        | 4 | no OpenCL device 99
                    """)
    void badOptionsAreNamed(String commandLine, int status, String words) {
        Cli run = Cli.on(folder, BAR, commandLine);

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.said()).contains(words).doesNotContain("\tat ");
    }

    @Test
    void aStepInTheFileAndAMasslessNodeAreRefusedAtTheirLines() {
        assertThat(Cli.on(folder, BAR + "run: {steps: 1, dt: 1}\n", "run").said())
                .contains("truss.yaml:7: The time step");
        assertThat(Cli.on(folder, BAR.replace("mass: 3, ", ""), "run --steps 1").said())
                .contains("truss.yaml:4: node \"tip\" is free to move but has no mass");
    }

    @Test
    void aRunThatDivergesLeavesEarlierResultsAlone() {
        String before = Cli.on(folder, BAR, "run --steps 3").text("bonds.csv");

        // Drawn square to its only free direction, the bar bounds no step until it has swung.
        Cli run = Cli.on(folder, BAR.replace("fx: 6", "fy: 1e7, fix: xz").replace("1200", "1e12"), "run --time 1");

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.said()).contains("diverged at time", "\"tip\"");
        assertThat(run.text("bonds.csv")).isEqualTo(before);
    }

    @Test
    void everyExampleRuns() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("structures"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Cli.of("run", file, "--steps", 20, "--out", folder)
                                    .said())
                            .contains("Results"));
        }
    }

    @Test
    void devicesMarksTheOneThatAutoTakes() {
        assertThat(Cli.of("devices").said())
                .containsPattern("OpenCL .* <- auto")
                .contains("host");
    }
}

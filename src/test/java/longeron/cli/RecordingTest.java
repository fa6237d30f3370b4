package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** History, frames, peaks, starts and resumption, from the command line. */
class RecordingTest {
    /** Its force is 6·(1 − cos 10t), and it can bear 15. */
    static final String BAR = """
            longeron: 1
            materials: {soft: {young: 1200, strength: 30}}
            sections: {rod: {material: soft, area: 0.5}}
            nodes:
              - {id: wall, x: 0, y: 0, fix: xyz}
              - {id: tip, x: 2, y: 0, mass: 3, fx: 6}
            bonds:
              - {id: bar, a: wall, b: tip, section: rod}
            probes: {nodes: [tip], bonds: [bar]}
            """;

    @TempDir
    Path folder;

    private Cli run(String yaml, String options) {
        return Cli.on(folder, yaml, "run --device host " + options);
    }

    private Cli resume(String yaml, String options) {
        return run(yaml, options + " --resume " + folder.resolve("out"));
    }

    private static void assertRings(Cli run, double... times) {
        assertThat(run.column("history", "time")).containsExactly(times, within(1e-12));
        assertThat(run.column("history", "bar.force"))
                .containsExactly(
                        Arrays.stream(times)
                                .map(t -> 6 * (1 - Math.cos(10 * t)))
                                .toArray(),
                        within(1e-3));
    }

    @Test
    void theAutomaticStepLandsOnEveryRow() {
        Cli run = run(BAR + "run: {every: 0.3, frames: vtu}\n", "--time 0.9");

        assertThat(run.column("history", "time")).containsExactly(0, 0.3, 0.6, 0.9);
        assertThat(run.text("frames.pvd")).contains("timestep=\"0.9\" file=\"frames/frame_000003.vtu\"");
        assertThat(run.text("history.svg")).contains("kinetic_energy", "tip.ux", "bar.force");
    }

    @Test
    void aGivenStepStaysAndRowsTakeTheNearest() {
        assertRings(run(BAR, "--time 0.1 --dt 0.001 --every 0.0304"), 0, 0.03, 0.061, 0.091);
        assertRings(run(BAR, "--steps 2 --dt 0.001 --every 1e-300"), 0, 0.001, 0.002);
    }

    @Test
    void peaksSeeWhatTheEndMisses() {
        Cli run = run(BAR, "--time 0.6 --dt 0.001 --peaks --frames obj");

        assertThat(run.column("bonds", "force_max")[0]).isCloseTo(12, within(1e-3));
        assertThat(run.column("bonds", "utilisation_max")[0]).isCloseTo(0.8, within(1e-4));
        assertThat(run.column("bonds", "utilisation")[0]).isCloseTo(0.4 * (1 - Math.cos(6)), within(1e-4));
        assertThat(run.said()).contains("in bond bar (wall to tip), the highest at any step", "off by");
        assertThat(run.results().resolve("frames").toFile().list()).containsExactly("frame_000000.obj");
    }

    @Test
    void aBreakIsReportedAndOutlastsAResumption() {
        String weak = BAR.replace("strength: 30", "strength: 12") + "failure: true\n";

        assertThat(run(weak, "--time 0.2 --dt 1e-4").said())
                .contains("Broken", "no balance")
                .doesNotContain("cannot break");
        assertThat(resume(weak, "--time 0.3 --dt 1e-4").column("bonds", "broken_at")[0])
                .isCloseTo(Math.PI / 20, within(2e-4));
        assertThat(run(weak.replace(", strength: 12", ""), "--steps 1").said()).contains("\"bar\"", "cannot break");
    }

    @Test
    void aStartInEquilibriumDoesNotRing() {
        assertThat(run(BAR, "--time 0.2 --every 0.1 --start equilibrium").column("history", "bar.force"))
                .containsExactly(new double[] {6, 6, 6}, within(1e-6));
    }

    @Test
    void aSteadyDumbbellShowsOnlyItsStretch() {
        Cli run = run("""
                longeron: 1
                sections: {spring: {stiffness: 1000}}
                nodes: [{id: a, x: -1, y: 0, mass: 2}, {id: b, x: 1, y: 0, mass: 2}]
                bonds: [{a: a, b: b, section: spring}]
                spin: {rpm: 10, axis: [0, 0, 1], steady: true}
                probes: {nodes: [b]}
                """, "--time 2 --dt 0.001 --every 1 --relative");

        double pull = 2 * Math.pow(Math.PI / 3, 2);
        double u = pull / (2000 - pull);
        assertThat(run.column("history", "b.ux")).containsExactly(new double[] {u, u, u}, within(1e-7));
        assertThat(run.column("nodes", "ux")).containsExactly(new double[] {-u, u}, within(1e-7));
        assertThat(run.column("nodes", "x")[1]).isCloseTo(-0.5, within(0.01));
    }

    @Test
    void aResumedRunContinuesHistoryFramesAndPeaks() {
        run(BAR, "--time 0.4 --dt 0.001 --every 0.2 --frames vtu --peaks");
        resume(BAR, "--steps 50 --dt 0.001");

        Cli run = resume(BAR, "--time 0.8 --dt 0.0005 --every 0.2 --frames vtu --verify");

        assertRings(run, 0, 0.2, 0.4, 0.6, 0.8);
        assertThat(run.summary("steps")).isEqualTo(700);
        assertThat(run.summary("force_error")).isLessThan(1e-9);
        assertThat(run.column("bonds", "force_max")[0]).isCloseTo(12, within(1e-3));
        assertThat(run.results().resolve("frames").toFile().list()).hasSize(5);
        assertThat(run.text("frames.pvd").lines().filter(line -> line.contains("DataSet")))
                .hasSize(5);
    }

    @Test
    void probesAndLoadsMayChangeButNotTheStructure() {
        String odd = BAR.replace("id: bar", "id: \"=a,b\"").replace("[bar]", "[\"=a,b\"]");
        run(odd.replace("nodes: [tip], ", ""), "--time 0.1 --every 0.1");

        Cli run = resume(odd.replace("fx: 6", "fx: 7"), "--time 0.2 --every 0.1");

        assertThat(run.text("history.csv").lines())
                .hasSize(4)
                .first()
                .asString()
                .endsWith("tip.uz,\"'=a,b.force\"");
        assertThat(run.text("history.csv")).contains("\n0.0,0.0,0.0,0.0,0.0,0.0,,,,0.0\n");
        for (String other : new String[] {BAR, odd.replace("mass: 3", "mass: 4"), odd.replace("fx: 6", "fix: y")}) {
            Cli refused = resume(other, "--time 1");
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.said()).contains("another structure");
        }
        assertThat(resume(odd, "--time 0.1").said()).contains("--time is the total");
        assertThat(run(odd, "--time 1 --resume " + folder).said()).contains("no such file");
    }

    @Test
    void aDamagedHistoryIsRefusedAndLeftAlone() throws IOException {
        Path history = run(BAR, "--time 0.1 --every 0.1").results().resolve("history.csv");

        for (String text : new String[] {"", "time,lx\n0,1\n1\n", "time,lx\n0,1,2\n", "time\nnoon\n"}) {
            Files.writeString(history, text);
            Cli refused = resume(BAR, "--time 0.2 --every 0.1");
            assertThat(refused.status()).as(refused.said()).isEqualTo(2);
            assertThat(refused.said()).contains("history.csv");
            assertThat(history).hasContent(text);
        }
    }

    @Test
    void aStateOfFormatOneStillOpens() {
        // BAR after --time 0.4 --dt 0.001 --peaks.
        Cli run = run(BAR, "--time 0.6 --dt 0.001 --every 0.1 --resume src/test/resources/state-1");

        assertRings(run, 0.4, 0.5, 0.6);
        assertThat(run.column("bonds", "force_max")[0]).isCloseTo(12, within(1e-3));
    }
}

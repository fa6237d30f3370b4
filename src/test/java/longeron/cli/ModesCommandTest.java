package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModesCommandTest {
    private static final String OSCILLATOR = """
            longeron: 1
            sections: {spring: {stiffness: 18}}
            nodes:
              - {id: wall, x: 0, y: 0, mass: 2, fix: yz}
              - {id: tip, x: 1, y: 0, mass: 2, fix: yz}
            bonds: [{a: wall, b: tip, section: spring}]
            loads:
              - {nodes: [tip], force: [1, 0, 0], case: pull}
              - {nodes: [tip], force: [-1, 0, 0], case: push}
            """;

    @TempDir
    Path folder;

    @Test
    void casesThatShareSupportsNeedNoName() {
        Cli done = Cli.on(folder, OSCILLATOR, "modes --mass consistent");
        assertThat(done.said()).contains("only 2 modes", "1 mode has frequency 0", "0.67524");
        assertThat(done.column("modes", "frequency_hz"))
                .containsExactly(new double[] {0, Math.sqrt(18) / (2 * Math.PI)}, within(1e-14));
        assertThat(done.text("modes.csv")).startsWith("mode,frequency_hz\n1,");
        assertThat(done.text("modes.vtu")).contains("mode_1", "mode_2");
        assertThat(done.summary("rigid_modes")).isEqualTo(1);
    }

    @Test
    void casesWithOtherSupportsMustBeNamed() {
        String yaml = OSCILLATOR + "supports: [{nodes: [wall], fix: x, case: push}]\n";
        Cli refused = Cli.on(folder, yaml, "modes");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.said()).contains("pull", "push");
        assertThat(Cli.on(folder, yaml, "modes --case push").column("modes", "frequency_hz"))
                .containsExactly(new double[] {3 / (2 * Math.PI)}, within(1e-14));
    }

    @Test
    void aQuestionWithNoModesIsRefused() {
        assertRefused(OSCILLATOR, "modes --count 0", "--count");
        assertRefused(OSCILLATOR.replace("mass: 2, ", ""), "modes", "has mass");
        assertRefused(OSCILLATOR.replace("fix: yz", "fix: xyz"), "modes", "free to move");
    }

    private void assertRefused(String yaml, String command, String reason) {
        Cli refused = Cli.on(folder, yaml, command);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.said()).contains(reason);
        assertThat(refused.results()).doesNotExist();
    }
}

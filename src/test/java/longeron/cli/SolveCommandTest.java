package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    private static final String BAR = """
            longeron: 1
            sections: {spring: {stiffness: 100}}
            nodes: [{id: wall, x: 0, fix: xyz}, {id: tip, x: 2}]
            bonds: [{a: wall, b: tip, section: spring}]
            loads:
              - {nodes: [tip], force: [5, 0, 0], case: pull}
              - {nodes: [tip], force: [7, 0, 0], case: ../more}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --nonlinear", "solve --relax", "solve --relax --device host"})
    void everyMethodWritesForcesAndReactions(String command) {
        Cli solve = Cli.on(folder, BAR, command + " --case pull");

        assertThat(solve.column("bonds", "force")).containsExactly(new double[] {5}, within(1e-7));
        assertThat(solve.column("nodes", "ux")).containsExactly(new double[] {0, 0.05}, within(1e-9));
        assertThat(solve.column("nodes", "rx")).containsExactly(new double[] {-5, 0}, within(1e-7));
        assertThat(solve.summary("residual")).isLessThan(1e-8);
        assertThat(solve.said()).contains("Residual", "node tip, by (0.05, 0, 0)", "Held node \"tip\"");
    }

    @Test
    void eachCaseGetsAFolderInsideTheResultsUntilOtherResultsReplaceThem() {
        Cli all = Cli.on(folder, BAR, "solve");

        assertThat(all.column("pull/bonds", "force")).containsExactly(new double[] {5}, within(1e-12));
        assertThat(all.column("_._more/bonds", "force")).containsExactly(new double[] {7}, within(1e-12));

        assertThat(Cli.on(folder, BAR, "solve --case pull").results())
                .isDirectoryNotContaining(path -> path.toFile().isDirectory());
    }

    @Test
    void aMechanismInOneCaseLeavesNoResults() {
        Cli solve = Cli.on(folder, BAR.replace("[7, 0, 0]", "[0, 7, 0]"), "solve");

        assertThat(solve.status()).isEqualTo(3);
        assertThat(solve.said()).contains("In case \"../more\"", "truss.yaml:3", "mechanism", "node \"tip\" along y");
        assertThat(solve.results()).doesNotExist();
    }
}

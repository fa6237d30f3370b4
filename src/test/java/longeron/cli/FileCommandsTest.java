package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checking, converting, and solving what was converted. */
class FileCommandsTest {
    private static final String FRAME = """
            longeron: 1
            sections: {s: {stiffness: 400}}
            nodes:
              - {id: left, x: -4, fix: xyz}
              - {id: right, x: 4, fix: xyz}
              - {id: top, y: 3, mass: 5.12, fy: -600, vx: 1, fix: z}
            bonds:
              - {a: left, b: top, section: s}
              - {a: right, b: top, section: s}
            """;

    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("truss.yaml"), text);
    }

    @Test
    void checkReportsASoundFile() throws IOException {
        Cli check = Cli.of("check", write(FRAME));

        assertThat(check.status()).isZero();
        assertThat(check.said())
                .contains("3 nodes, 2 bonds, mass 5.12", "held in 7 directions", "up to 0.2", "No faults")
                .doesNotContain("Warning");
    }

    @Test
    void checkListsMoreFaultsThanOtherCommands() throws IOException {
        String bonds = IntStream.range(0, 30)
                .mapToObj(i -> "  - {a: top, b: ghost" + i + ", section: s}\n")
                .collect(Collectors.joining());

        Cli check = Cli.of("check", write(FRAME + bonds));

        assertThat(check.status()).isEqualTo(2);
        assertThat(check.said()).contains("truss.yaml:39", "ghost29", "30 faults in all");
    }

    @Test
    void checkWarnsOfWhatIsSeldomMeant() throws IOException {
        String odd = FRAME.replace("bonds:", """
                  - {id: twin, y: 3.0000001}
                  - {id: stub, x: 0.001, y: 3, mass: 1}
                bonds:
                  - {id: short, a: top, b: stub, young: 1e3, area: 1}
                  - {id: first, a: top, b: left, section: s}""");

        assertThat(Cli.of("check", write(odd)).said())
                .contains(
                        "truss.yaml:12: bond \"3\" is doubled: it joins the same nodes as bond \"first\"",
                        "truss.yaml:7: node \"twin\" is coincident with node \"top\"",
                        "truss.yaml:7: node \"twin\" is loose",
                        "truss.yaml:10: bond \"short\", of length 0.00100, is so short",
                        "node \"twin\" is free to move but has no mass");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "bdf", "inp"})
    void aConvertedFileGivesTheSameForces(String extension) throws IOException {
        Path copy = folder.resolve("copy." + extension);
        assertThat(Cli.of("convert", write(FRAME), copy).status()).isZero();

        assertThat(Cli.of("solve", copy, "--out", folder).status()).isZero();

        assertThat(new Cli(0, "", folder).column("bonds", "force"))
                .containsExactly(new double[] {-500, -500}, within(1e-7));
    }

    @Test
    void convertSaysWhatItLeavesOut() throws IOException {
        assertThat(Cli.of("convert", write(FRAME), folder.resolve("shape.vtu")).said())
                .contains("not write them to VTU: sections and materials, point masses, supports, loads, velocities.");
        assertThat(Cli.of("convert", write(FRAME), folder.resolve("shape.stl")).status())
                .isEqualTo(2);
    }

    @Test
    void solveWritesItsShapeAsAFrame() {
        assertThat(Cli.on(folder, FRAME.replace("-600", "-288"), "solve --frames obj")
                        .text("frames/frame_000000.obj"))
                .containsPattern("v 0 (2|1\\.9{9}\\d*) 0\nl 1 3\n");
        assertThat(Cli.on(folder, FRAME, "solve --frames vtu").text("frames/frame_000000.vtu"))
                .contains("\"displacement\"", "\"force\"");
    }
}

package longeron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import longeron.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class InterruptionIT {
    /** With SIGTERM, since a build in the background passes SIGINT on as ignored. Java treats the two alike. */
    @Test
    @Timeout(120)
    void aSignalLeavesResultsToGoOnFrom(@TempDir Path folder) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("truss.yaml"), RecordingTest.BAR);
        Path log = folder.resolve("log");
        Path out = folder.resolve("out");
        String options = "--dt 1e-5 --every 0.1 --frames vtu";
        Process process = new ProcessBuilder(Stream.concat(
                                Stream.of(Shell.JAVA.toString(), "-jar", Shell.JAR.toString()),
                                Arrays.stream(("run truss.yaml --time 1e6 --out out " + options).split(" ", -1)))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (process.isAlive() && !hasSecondFrame(out)) {
                Thread.sleep(20);
            }
            process.destroy();
            assertThat(process.waitFor()).as(Files.readString(log)).isEqualTo(143);
        } finally {
            process.destroyForcibly();
        }

        assertThat(log).content().contains("Interrupted", "--resume out");
        assertThat(out.toFile().list()).noneMatch(name -> name.startsWith(".unfinished"));
        double reached = new Cli(0, "", out).summary("time");
        Cli resumed = Cli.on(folder, RecordingTest.BAR, "run --steps 20000 " + options + " --resume " + out);
        assertThat(resumed.summary("time")).isCloseTo(reached + 0.2, within(1e-9));
        double[] times = resumed.column("history", "time");
        double[] forces = resumed.column("history", "bar.force");
        assertThat(times).hasSizeGreaterThan(3);
        for (int row = 0; row < times.length; row++) {
            assertThat(times[row]).isCloseTo(0.1 * row, within(1e-9));
            assertThat(forces[row]).isCloseTo(6 * (1 - Math.cos(row)), within(1e-2));
        }
    }

    private static boolean hasSecondFrame(Path out) {
        String[] names = out.toFile().list();
        return names != null
                && Stream.of(names)
                        .anyMatch(name -> Files.exists(out.resolve(name).resolve("frames/frame_000001.vtu")));
    }
}

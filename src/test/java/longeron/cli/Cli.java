package longeron.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command run in this process: its exit status, what it said, and the folder of its results. */
record Cli(int status, String said, Path results) {
    static Cli of(Object... words) {
        StringWriter said = new StringWriter();
        PrintWriter writer = new PrintWriter(said, true);
        int status = Main.execute(
                writer, writer, Stream.of(words).map(Object::toString).toArray(String[]::new));
        return new Cli(status, said.toString(), Path.of(""));
    }

    /** Runs a command on a structure file with the given text. Its results go to "out" in the folder. */
    static Cli on(Path folder, String yaml, String commandLine) {
        Path file = folder.resolve("truss.yaml");
        Path out = folder.resolve("out");
        try {
            Files.writeString(file, yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Cli done = of(Stream.concat(Stream.of(commandLine.split(" ", -1)), Stream.of(file, "--out", out))
                .toArray());
        return new Cli(done.status, done.said, out);
    }

    String text(String file) {
        try {
            return new String(Files.readAllBytes(results.resolve(file)), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new AssertionError("No " + file + " after: " + said, e);
        }
    }

    double summary(String key) {
        Matcher matcher = Pattern.compile("\"" + key + "\" ?: ([-+.\\deE]+)").matcher(text("summary.json"));
        if (!matcher.find()) {
            throw new AssertionError("No " + key + " in " + text("summary.json"));
        }
        return Double.parseDouble(matcher.group(1));
    }

    /** A column of numbers from a table with no quoted cells. */
    double[] column(String table, String heading) {
        List<List<String>> rows = text(table + ".csv")
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        int column = rows.get(0).indexOf(heading);
        return rows.stream()
                .skip(1)
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .toArray();
    }
}

package longeron.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/** Writes a CSV table in UTF-8. Each column is a function of the row's index, so no table is ever held in memory. */
public final class TableWriter {
    private static final int LETTERS_PER_WRITE = 1 << 16;

    private final List<String> headings = new ArrayList<>();
    private final List<IntFunction<String>> columns = new ArrayList<>();

    /** Adds a column of ids or other text, guarded against being taken for formulas. */
    public TableWriter text(String heading, IntFunction<String> value) {
        return column(heading, row -> cell(value.apply(row)));
    }

    /** Adds a column of numbers, each in the fewest digits that read back the same. NaN leaves its cell empty. */
    public TableWriter number(String heading, IntToDoubleFunction value) {
        return column(heading, row -> {
            double number = value.applyAsDouble(row);
            return Double.isNaN(number) ? "" : NumberOutput.toString(number, true);
        });
    }

    /** Writes the headings and then rows 0 to {@code rows - 1}. */
    public void write(Path path, int rows) {
        StringBuilder text = new StringBuilder(String.join(",", headings)).append('\n');
        try (OutputStream out = Files.newOutputStream(path)) {
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns.size(); column++) {
                    text.append(columns.get(column).apply(row)).append(column + 1 < columns.size() ? ',' : '\n');
                }
                if (text.length() >= LETTERS_PER_WRITE) {
                    flush(text, out);
                }
            }
            flush(text, out);
        } catch (IOException failure) {
            throw FileErrors.cannotWrite(path, failure);
        }
    }

    private TableWriter column(String heading, IntFunction<String> cells) {
        headings.add(cell(heading));
        columns.add(cells);
        return this;
    }

    private static void flush(StringBuilder text, OutputStream out) throws IOException {
        out.write(text.toString().getBytes(UTF_8));
        text.setLength(0);
    }

    private static String cell(String text) {
        String guarded = FormulaGuard.put(text);
        return needsQuotes(guarded) ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded;
    }

    private static boolean needsQuotes(String text) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            boolean padding = CsvFile.isPadding(letter) && (i == 0 || i == text.length() - 1);
            if (padding || letter == ',' || letter == '"' || letter == '\n' || letter == '\r') {
                return true;
            }
        }
        return false;
    }
}

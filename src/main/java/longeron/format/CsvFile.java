package longeron.format;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import longeron.format.text.TextInput;
import longeron.model.InputException;
import longeron.model.Place;

/** Splits a text file into records and cells. All that is known of separators, quotes and padding is here. */
final class CsvFile extends AbstractBaseCsvCallbackHandler<Boolean> {
    private static final int LONGEST_CELL = 1 << 20;

    private final TableReader table;

    private CsvFile(TableReader table) {
        this.table = table;
    }

    static void read(Path path, TableReader table) throws IOException {
        CsvFile handler = new CsvFile(table);
        try (TextInput text = TextInput.open(path)) {
            Iterator<Boolean> records = CsvReader.builder()
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(true)
                    .maxBufferSize(LONGEST_CELL)
                    .build(handler, text)
                    .iterator();
            while (records.hasNext()) {
                records.next();
                table.endRecord(handler.line());
            }
        } catch (CsvParseException failure) {
            // The parser wraps whatever is thrown beneath it.
            if (failure.getCause() instanceof InputException ours) {
                throw ours;
            }
            throw new InputException(
                    new Place(path.toString(), Math.max(1, handler.line())),
                    "this row cannot be split into cells. Look for a stray or unclosed quote.");
        }
    }

    private int line() {
        return (int) getStartingLineNumber();
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        if (!quoted) {
            while (from < to && isPadding(buffer[from])) {
                from++;
            }
            while (from < to && isPadding(buffer[to - 1])) {
                to--;
            }
        }
        if (from < to) {
            table.cell(index, buffer, from, to);
        }
    }

    /** Spaces and tabs, and the no-break spaces that come with text pasted from a page. */
    static boolean isPadding(char letter) {
        return letter == ' ' || letter == '\t' || letter == 0xA0;
    }

    @Override
    protected Boolean buildRecord() {
        return true;
    }
}

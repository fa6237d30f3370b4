package longeron.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import longeron.format.text.Cell;
import longeron.format.text.FormulaGuard;
import longeron.model.Draft;
import longeron.model.Fault;
import longeron.model.InputException;
import longeron.model.Place;
import longeron.model.Words;
import org.jspecify.annotations.Nullable;

/** Reads a table of nodes or bonds. The first record with anything in it names the columns. */
final class TableReader {
    /** As many as a spreadsheet has. */
    private static final int MOST_COLUMNS = 16_384;

    private final String file;
    private final Rows rows;
    private final List<String> header = new ArrayList<>();
    /** By position in the record; null under a blank heading. */
    private final List<Rows.@Nullable Column> columns = new ArrayList<>();

    private boolean blank = true;
    private @Nullable String stray;

    private TableReader(String file, Rows rows) {
        this.file = file;
        this.rows = rows;
    }

    static void read(Path path, Rows rows) throws IOException {
        TableReader table = new TableReader(path.toString(), rows);
        CsvFile.read(path, table);
        if (table.columns.isEmpty()) {
            throw new InputException(
                    new Place(table.file, 1), "the table is empty. Its first row must name the columns.");
        }
    }

    /** Takes a cell that is not empty. Those of one record come from left to right. */
    void cell(int index, char[] buffer, int from, int to) {
        blank = false;
        if (columns.isEmpty()) {
            while (header.size() < Math.min(index, MOST_COLUMNS)) {
                header.add("");
            }
            if (header.size() <= MOST_COLUMNS) {
                header.add(new String(buffer, from, to - from));
            }
            return;
        }
        Rows.Column column = index < columns.size() ? columns.get(index) : null;
        if (column != null) {
            column.cell().set(buffer, from, to);
            if (column.holdsName()) {
                FormulaGuard.takeOff(column.cell());
            }
        } else if (stray == null) {
            stray = "has " + Words.quote(new String(buffer, from, to - from)) + " in column " + (index + 1)
                    + ", which has no heading.";
        }
    }

    void endRecord(int line) {
        if (blank) {
            return;
        }
        blank = true;
        if (columns.isEmpty()) {
            readHeader(new Place(file, line));
            return;
        }
        Draft draft = rows.add(file, line);
        if (stray != null) {
            draft.reject(stray);
            stray = null;
        }
    }

    /** A faulty header ends the reading, since each row would only repeat its fault. */
    private void readHeader(Place place) {
        if (header.get(0).contains(";") || header.get(0).contains("\t")) {
            throw new InputException(place, "the columns must be separated by commas.");
        }
        if (header.stream().anyMatch(heading -> Cell.isNumber(heading, 0))) {
            throw new InputException(place, "the first row must name the columns, but it holds numbers.");
        }
        String owner = "the " + rows.noun() + " table ";
        List<Fault> faults = new ArrayList<>();
        for (String heading : header) {
            Rows.Column column = rows.column(heading);
            if (column == null && !heading.isEmpty()) {
                faults.add(new Fault(place, owner + Fields.unknown("column", heading, rows.keys())));
            } else if (column != null && columns.contains(column)) {
                faults.add(new Fault(place, owner + "has the column " + Words.quote(heading) + " twice."));
            }
            columns.add(column);
        }
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
        for (String key : rows.requiredKeys()) {
            if (!header.contains(key)) {
                throw new InputException(place, owner + "needs a column " + Words.quote(key) + ".");
            }
        }
    }
}

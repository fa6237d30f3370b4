package longeron.format;

import java.util.ArrayList;
import java.util.List;
import longeron.format.text.Cell;
import longeron.model.Draft;
import longeron.model.StructureBuilder;
import longeron.model.Words;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows of text into nodes or bonds. A source, be it a table or an inline list, fills the cells of one row and
 * calls {@link #add}. An empty cell stands for the default.
 */
abstract sealed class Rows permits NodeRows, BondRows {
    /** A column and its value in the current row. A name is text that a table may have put a guard on. */
    record Column(String key, boolean holdsName, Cell cell) {}

    final StructureBuilder builder;
    private final String noun;
    private final List<Column> columns = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();

    Rows(String noun, StructureBuilder builder) {
        this.noun = noun;
        this.builder = builder;
    }

    /** Hands the current row to the builder. */
    abstract Draft build();

    /** The columns that a table cannot do without. */
    abstract List<String> requiredKeys();

    /** What one row is called. */
    final String noun() {
        return noun;
    }

    final List<String> keys() {
        return keys;
    }

    final @Nullable Column column(String key) {
        int index = keys.indexOf(key);
        return index < 0 ? null : columns.get(index);
    }

    /** Adds the current row and empties its cells. The source may go on to reject what this returns. */
    final Draft add(String file, int line) {
        builder.at(file, line);
        Draft draft = build();
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).cell().clear();
        }
        return draft;
    }

    final Cell nameColumn(String key) {
        return define(key, true).cell();
    }

    final Column valueColumn(String key) {
        return define(key, false);
    }

    private Column define(String key, boolean holdsName) {
        Column column = new Column(key, holdsName, new Cell());
        columns.add(column);
        keys.add(key);
        return column;
    }

    /** The number in a column. It is NaN if the cell is empty, or holds something else and the row is rejected. */
    static double number(Column column, Draft draft) {
        if (column.cell().isEmpty()) {
            return Double.NaN;
        }
        double number = column.cell().number();
        if (Double.isNaN(number)) {
            draft.reject("has " + column.key() + " " + Words.quote(column.cell()) + ", which is not a number.");
        }
        return number;
    }
}

package longeron.format.abaqus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import longeron.model.InputException;
import longeron.model.Place;
import longeron.model.Words;

/** A keyword with its parameters and data lines. The lines stay text until they are used, which takes the least room. */
final class Card {
    private final Place place;
    private final String spelling;
    private final String keyword;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final StringBuilder data = new StringBuilder();
    private final List<Place> places = new ArrayList<>();

    /** Parses a keyword line that has been joined with its continuations. */
    Card(Place place, String line) {
        this.place = place;
        Row row = Row.of(place, line);
        String quoted = Words.quote(Row.key(row.text(0)));
        spelling = quoted.substring(1, quoted.length() - 1);
        keyword = Row.word(row.text(0)).substring(1);
        for (int field = 1; field < row.size(); field++) {
            String[] halves = row.text(field).split("=", 2);
            String name = Row.word(halves[0]);
            if (!row.text(field).isEmpty()
                    && parameters.put(name, halves.length > 1 ? halves[1].strip() : "") != null) {
                throw fault("has the parameter " + Words.quote(name) + " twice.");
            }
        }
    }

    void add(Place at, String line) {
        data.append(line).append('\n');
        places.add(at);
    }

    Place place() {
        return place;
    }

    /** In capitals, with no star and no blanks. */
    String keyword() {
        return keyword;
    }

    boolean is(String word) {
        return keyword.equals(word);
    }

    Set<String> parameters() {
        return parameters.keySet();
    }

    boolean has(String parameter) {
        return parameters.containsKey(parameter);
    }

    /** The value of a parameter that must be there. */
    String value(String parameter) {
        String value = parameters.getOrDefault(parameter, "");
        if (value.isEmpty()) {
            throw fault("needs a value for " + parameter + ".");
        }
        return value;
    }

    /** The value of a parameter that chooses among the format's own words. */
    String choice(String parameter, String absent) {
        return Row.word(parameters.getOrDefault(parameter, absent));
    }

    int lineCount() {
        return places.size();
    }

    /** The first data line as it was written, or nothing. */
    String firstLine() {
        return places.isEmpty() ? "" : data.substring(0, data.indexOf("\n"));
    }

    Row firstRow() {
        return Row.of(places.isEmpty() ? place : places.get(0), firstLine());
    }

    /** Hands over each data line. A fault in one is recorded, and does not stop the others. */
    void eachRow(Reading reading, Consumer<Row> action) {
        int start = 0;
        for (Place at : places) {
            int end = data.indexOf("\n", start);
            Row row = Row.of(at, data.substring(start, end));
            reading.attempt(() -> action.accept(row));
            start = end + 1;
        }
    }

    /** A fault whose message goes on from the keyword. */
    InputException fault(String predicate) {
        return new InputException(place, spelling + " " + predicate);
    }

    @Override
    public String toString() {
        return spelling;
    }
}

package longeron.format.text;

import java.util.function.IntUnaryOperator;
import longeron.model.Ids;

/** Whole numbers that stand for ids, in formats that allow no others. */
public final class Labels {
    private Labels() {}

    /** By index: the ids themselves if all are numbers from 1 to 99,999,999, and otherwise a count from 1, with a note. */
    public static IntUnaryOperator of(Ids ids, String noun, Notes notes) {
        int[] labels = new int[ids.size()];
        for (int i = 0; i < labels.length; i++) {
            String id = ids.get(i);
            if (id.isEmpty()
                    || id.length() > 8
                    || id.charAt(0) == '0'
                    || !id.chars().allMatch(c -> c >= '0' && c <= '9')) {
                notes.add("The " + noun
                        + "s are numbered from 1 in their order, since this format cannot hold their ids.");
                return index -> index + 1;
            }
            labels[i] = Integer.parseInt(id);
        }
        return index -> labels[index];
    }
}

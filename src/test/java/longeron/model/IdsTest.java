package longeron.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IdsTest {
    @Test
    void countingIdsAreStillText() {
        Ids ids = new Ids();
        List.of("7", "8", "9").forEach(ids::add);

        assertThat(ids.get(1)).isEqualTo("8");
        assertThat(ids.indexOf("9")).isEqualTo(2);
        assertThat(List.of("6", "10", "07", "+7", "7.0", "", "x", "18446744073709551623"))
                .allMatch(id -> ids.indexOf(id) == -1);
    }

    @Test
    void behavesAsAListWhereverTheCountingStops() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            Ids ids = new Ids();
            List<String> list = new ArrayList<>();
            int counted = random.nextInt(100);
            for (int row = 0; row < 200; row++) {
                String prefix = List.of("", "0", "n", "é").get(random.nextInt(4));
                String id = row < counted ? "" + (trial + row) : prefix + random.nextInt(200);
                assertThat(ids.add(id)).isEqualTo(list.indexOf(id));
                list.add(id);
            }
            ids.trim();
            for (int row = 0; row < list.size(); row++) {
                assertThat(ids.get(row)).isEqualTo(list.get(row));
                assertThat(ids.indexOf(list.get(row))).isEqualTo(list.indexOf(list.get(row)));
            }
            assertThat(ids.indexOf("absent")).isEqualTo(-1);
        }
    }
}

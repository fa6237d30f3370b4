package longeron.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphTest {
    @Test
    void aSubgraphListsEachNeighbourOnceAndInOrder() {
        Random random = new Random(1);
        for (int vertices = 1; vertices < 40; vertices++) {
            int[] ends = random.ints(8L * vertices, 0, vertices).toArray();
            boolean[][] joined = new boolean[vertices][vertices];
            Graph graph = Graph.of(vertices, edges -> {
                for (int i = 0; i < ends.length; i += 2) {
                    edges.join(ends[i], ends[i + 1]);
                    joined[ends[i]][ends[i + 1]] = true;
                    joined[ends[i + 1]][ends[i]] = true;
                }
            });
            List<Integer> shuffled =
                    new ArrayList<>(IntStream.range(0, vertices).boxed().toList());
            Collections.shuffle(shuffled, random);
            int[] listed = shuffled.stream()
                    .skip(vertices / 4)
                    .mapToInt(Integer::intValue)
                    .toArray();
            Graph part = graph.subgraph(listed);
            for (int i = 0; i < listed.length; i++) {
                int vertex = listed[i];
                assertThat(part.neighbours(i))
                        .isEqualTo(IntStream.range(0, listed.length)
                                .filter(other -> listed[other] != vertex && joined[vertex][listed[other]])
                                .toArray());
            }
        }
    }
}

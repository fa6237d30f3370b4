package longeron.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OptimizedLoopsTest {
    /** Java passes over a name that matches nothing, and a renamed loop would then run several times slower. */
    @Test
    void eachLoopThatTheLauncherOptimizesExists() throws IOException, ClassNotFoundException {
        List<MatchResult> loops = Pattern.compile("\"(longeron/[\\w/]+)\\.([\\w*]+)\"")
                .matcher(Files.readString(Path.of("src", "launcher", "linear-solve.json")))
                .results()
                .toList();
        assertThat(loops).isNotEmpty();
        for (MatchResult loop : loops) {
            assertThat(Class.forName(loop.group(1).replace('/', '.')).getDeclaredMethods())
                    .as(loop.group())
                    .extracting(Method::getName)
                    .anyMatch(name -> name.matches(loop.group(2).replace("*", ".*")));
        }
    }
}

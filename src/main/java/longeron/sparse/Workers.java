package longeron.sparse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntConsumer;

/** Shares independent pieces of work among the cores. No sum spans two pieces, so timing never changes a result. */
final class Workers {
    /** The common pool leaves one core to the caller, who mostly waits when tasks nest. */
    private static final ForkJoinPool POOL = new ForkJoinPool();

    private Workers() {}

    /** Runs an action for each index below {@code count}, on this thread unless {@code shared}. Calls may nest. */
    static void forEach(int count, boolean shared, IntConsumer action) {
        if (!shared || count < 2) {
            for (int i = 0; i < count; i++) {
                action.accept(i);
            }
        } else if (POOL.equals(ForkJoinTask.getPool())) {
            List<ForkJoinTask<?>> tasks = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                int index = i;
                tasks.add(ForkJoinTask.adapt(() -> action.accept(index)));
            }
            ForkJoinTask.invokeAll(tasks);
        } else {
            POOL.invoke(ForkJoinTask.adapt(() -> forEach(count, true, action)));
        }
    }
}

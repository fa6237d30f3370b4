package longeron.sparse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import longeron.fault.Pulse;

/** Shares independent pieces of work among the cores. No sum spans two pieces, so timing never changes a result. */
final class Workers {
    /** The common pool leaves one core to the caller, who mostly waits when tasks nest. */
    private static final ForkJoinPool POOL = new ForkJoinPool();

    private static final long MILLISECONDS_BETWEEN_BEATS = 100;

    /** On a thread of the pool: whether the caller has stopped waiting for the piece under way. */
    private static final ThreadLocal<AtomicBoolean> ABANDONED = new ThreadLocal<>();

    private Workers() {}

    static int count() {
        return POOL.getParallelism();
    }

    /**
     * Runs an action for each index below {@code count}, on this thread unless {@code shared}. Calls may nest. Shared
     * work keeps the caller's {@link Pulse}, and no piece begins once that has failed.
     */
    static void forEach(int count, boolean shared, IntConsumer action) {
        if (!shared || count < 2) {
            for (int i = 0; i < count; i++) {
                action.accept(i);
            }
        } else if (POOL.equals(ForkJoinTask.getPool())) {
            fork(count, action, ABANDONED.get());
        } else {
            AtomicBoolean abandoned = new AtomicBoolean();
            try {
                await(POOL.submit(() -> fork(count, action, abandoned)));
            } finally {
                abandoned.set(true);
            }
        }
    }

    private static void fork(int count, IntConsumer action, AtomicBoolean abandoned) {
        List<ForkJoinTask<?>> tasks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int index = i;
            tasks.add(ForkJoinTask.adapt(() -> runPiece(action, index, abandoned)));
        }
        ForkJoinTask.invokeAll(tasks);
    }

    private static void runPiece(IntConsumer action, int index, AtomicBoolean abandoned) {
        if (abandoned.get()) {
            throw new CancellationException();
        }
        // A thread that waits for its own pieces may take up those of another caller.
        AtomicBoolean outer = ABANDONED.get();
        ABANDONED.set(abandoned);
        try {
            action.accept(index);
        } finally {
            ABANDONED.set(outer);
        }
    }

    private static void await(ForkJoinTask<?> task) {
        while (!task.isDone()) {
            Pulse.beat();
            try {
                task.get(MILLISECONDS_BETWEEN_BEATS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (TimeoutException | ExecutionException e) {
                // The wait goes on, or the join throws what the task threw.
            }
        }
        task.join();
    }
}

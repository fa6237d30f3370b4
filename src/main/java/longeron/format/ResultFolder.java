package longeron.format;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import longeron.model.InputException;
import longeron.model.Place;
import org.jspecify.annotations.Nullable;

/**
 * The folder that a command's results go to. They are written to a hidden folder inside it and moved into place
 * together, so that a failure or Ctrl-C leaves the earlier results as they were.
 */
public final class ResultFolder implements AutoCloseable {
    /** Every file that a command may write. No other file in the folder is ever touched. */
    private static final List<String> RESULT_NAMES = List.of("nodes.csv", "bonds.csv", "summary.json");

    private final Path folder;
    /** The folders that did not exist before, the innermost first. */
    private final List<Path> created = new ArrayList<>();

    private final Set<String> staged = new HashSet<>();
    private final Thread onShutdown = new Thread(this::discard, "discard unfinished results");
    private @Nullable Path staging;
    private boolean finished;

    private ResultFolder(Path folder) {
        this.folder = folder;
    }

    /**
     * Makes sure that results can go to a folder, before any time is spent on computing them.
     *
     * @throws InputException if a result would replace one of the inputs, or the folder cannot be made or written
     */
    public static ResultFolder open(Path folder, List<Path> inputs) {
        ResultFolder results = new ResultFolder(folder);
        try {
            // In this order, since a path such as new/../old leads nowhere until new exists.
            results.create();
            results.protect(inputs);
        } catch (IOException failure) {
            results.discard();
            throw new InputException(
                    new Place(folder.toString(), 0),
                    "cannot put the results here: " + FileErrors.reason(failure)
                            + ". Choose another folder with --out.");
        }
        Runtime.getRuntime().addShutdownHook(results.onShutdown);
        return results;
    }

    /** The path at which to write the result of this name until {@link #commit}. */
    public synchronized Path stage(String name) {
        if (!RESULT_NAMES.contains(name)) {
            throw new IllegalArgumentException(name + " is not among the result names " + RESULT_NAMES);
        }
        requireUnfinished();
        try {
            if (staging == null) {
                staging = newStagingFolder();
            }
        } catch (IOException failure) {
            throw FileErrors.cannotWrite(folder, failure);
        }
        staged.add(name);
        return staging.resolve(name);
    }

    /** Moves the staged results into place, and removes earlier ones that have no successor. */
    public synchronized void commit() {
        requireUnfinished();
        for (String name : RESULT_NAMES) {
            Path target = folder.resolve(name);
            try {
                if (staging != null && staged.contains(name)) {
                    Files.move(staging.resolve(name), target, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.deleteIfExists(target);
                }
            } catch (IOException failure) {
                throw FileErrors.cannotWrite(target, failure);
            }
        }
        created.clear();
        discard();
    }

    /** Discards whatever was not committed. */
    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException shuttingDown) {
            // The hook has started, and will find nothing left to do.
        }
    }

    private void protect(List<Path> inputs) throws IOException {
        for (String name : RESULT_NAMES) {
            Path target = folder.resolve(name);
            if (Files.isDirectory(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileSystemException(name, null, name + " is a folder");
            }
            for (Path input : inputs) {
                if (Files.exists(target) && Files.exists(input) && Files.isSameFile(target, input)) {
                    throw new FileSystemException(name, null, name + " would replace the input " + input);
                }
            }
        }
    }

    private void create() throws IOException {
        Path missing = folder.toAbsolutePath();
        for (; missing != null && Files.notExists(missing, LinkOption.NOFOLLOW_LINKS); missing = missing.getParent()) {
            created.add(missing);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Only a trial shows that it can be written. The trial goes again, since a killed run cannot tidy up.
        Files.delete(newStagingFolder());
    }

    private Path newStagingFolder() throws IOException {
        return Files.createTempDirectory(folder, ".unfinished-");
    }

    private synchronized void discard() {
        finished = true;
        try {
            if (staging != null) {
                for (String name : staged) {
                    Files.deleteIfExists(staging.resolve(name));
                }
                Files.deleteIfExists(staging);
            }
            for (Path empty : created) {
                if (Files.isDirectory(empty, LinkOption.NOFOLLOW_LINKS)) {
                    Files.delete(empty);
                }
            }
        } catch (IOException inUse) {
            // Another program has put files there. They stay, and this must not hide why the results were discarded.
        }
        staging = null;
        created.clear();
    }

    private void requireUnfinished() {
        if (finished) {
            throw new InputException(new Place(folder.toString(), 0), "stopped before the results were written.");
        }
    }
}

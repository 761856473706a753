package dev.groundline.pipeline.work;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one job for each item, on every core. */
public final class Parallel {
    private Parallel() {}

    /** The work for one item. */
    @FunctionalInterface
    public interface ItemTask<T, R> {
        R run(T item) throws IOException;
    }

    /** The results in the items' order. Where jobs fail, the first failure is thrown once the others have stopped. */
    public static <T, R> List<R> map(List<T> items, Function<T, String> name, Progress progress, ItemTask<T, R> job)
            throws IOException {
        Batch batch = new Batch(items.size(), progress);
        List<Optional<R>> results = items.parallelStream()
                .map(item -> batch.run(name.apply(item), item, job))
                .toList();
        batch.rethrow();
        return results.stream().map(Optional::orElseThrow).toList();
    }

    private static final class Batch {
        private final int total;
        private final Progress progress;
        private int started;
        private @Nullable Exception failure;

        Batch(int total, Progress progress) {
            this.total = total;
            this.progress = progress;
        }

        <T, R> Optional<R> run(String name, T item, ItemTask<T, R> job) {
            try {
                return start(name) ? Optional.of(job.run(item)) : Optional.empty();
            } catch (IOException | RuntimeException e) {
                fail(e);
                return Optional.empty();
            }
        }

        private synchronized boolean start(String name) {
            if (failure == null) {
                progress.step(started++, total, name);
            }
            return failure == null;
        }

        private synchronized void fail(Exception cause) {
            failure = failure == null ? cause : failure;
        }

        synchronized void rethrow() throws IOException {
            if (failure instanceof IOException checked) {
                throw checked;
            }
            if (failure instanceof RuntimeException unchecked) {
                throw unchecked;
            }
        }
    }
}

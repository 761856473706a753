package dev.groundline.cli.support;

import java.util.List;
import java.util.function.Function;

/** Works through many files on every core. */
public final class Batch {
    private Batch() {}

    /** Does the work for each item, with progress on a terminal. The results are in the items' order. */
    public static <T, R> List<R> map(String doing, List<T> items, Function<T, R> work) {
        if (items.size() == 1) {
            return List.of(work.apply(items.get(0)));
        }
        try (ProgressLine progress = new ProgressLine(doing)) {
            return items.parallelStream()
                    .map(item -> {
                        R result = work.apply(item);
                        progress.advance(items.size());
                        return result;
                    })
                    .toList();
        }
    }
}

package dev.groundline.benchmarks;

import dev.groundline.navigation.Ground;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Times routes beside gdx-ai's A*, on the same queries. The Moving AI maps come from {@code pathfinding} in the folder
 * that the property {@code groundline.samples} names. Without them, only a generated map is timed.
 *
 * <p>"Ready" is the time of a query once everything is built, as the baseline's always is. "Cold" starts from bare
 * tiles, and includes all the building that the queries cause.
 */
public final class RouteBenchmark {
    private static final List<String> MAPS =
            List.of("den520d", "brc202d", "8room_000", "maze512-32-0", "random512-10-0");
    private static final int QUERIES = 100;
    private static final double LEAST_MILLIS = 500;

    private record Built<T>(T value, double millis, double megabytes) {}

    private record TimedPass(double millisEach, double meanLength) {}

    private RouteBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        List<GridMap> published = new ArrayList<>();
        Path folder = Path.of(System.getProperty("groundline.samples", ""), "pathfinding");
        if (Files.isDirectory(folder)) {
            for (String name : MAPS) {
                published.add(GridMap.read(folder, name, QUERIES));
            }
        }
        measure(new GeneratedMaps(1, QUERIES).country(256, 256), false);
        print("| Map | gdx-ai, ms | Ready, ms | Faster | Cold, ms | Shorter | Build, ms | Memory, MB |"
                + " gdx-ai build, ms | gdx-ai memory, MB |");
        print("|---|" + "---:|".repeat(9));
        double logSum = 0;
        for (GridMap map : published) {
            logSum += Math.log(measure(map, true));
        }
        measure(new GeneratedMaps(1, QUERIES).country(1024, 768), true);
        if (!published.isEmpty()) {
            print("%nGeometric mean of the published maps: %.0f times faster", Math.exp(logSum / published.size()));
        }
    }

    /** Returns how many times faster ours is. */
    private static double measure(GridMap map, boolean shown) {
        TimedPass cold = time(map, lengthOn(map, map.terrain().ground(0)), 0);
        Built<Ground> ground = build(() -> {
            Ground prepared = map.terrain().ground(0);
            prepared.prepare();
            return prepared;
        });
        Built<GridAStar> grid = build(() -> new GridAStar(map));
        TimedPass ours = time(map, lengthOn(map, ground.value), LEAST_MILLIS);
        TimedPass theirs = time(map, grid.value::length, LEAST_MILLIS);
        double faster = theirs.millisEach / ours.millisEach;
        if (shown) {
            print(
                    "| %s | %.2f | %.4f | %.0fx | %.2f | %.1f %% | %.0f | %.1f | %.0f | %.1f |",
                    map.name(),
                    theirs.millisEach,
                    ours.millisEach,
                    faster,
                    cold.millisEach,
                    100 * (1 - ours.meanLength / theirs.meanLength),
                    ground.millis,
                    ground.megabytes,
                    grid.millis,
                    grid.megabytes);
        }
        return faster;
    }

    private static ToDoubleFunction<GridMap.Query> lengthOn(GridMap map, Ground ground) {
        return query -> GridMap.inTiles(
                ground.route(map.centre(query.from()), map.centre(query.to())).length());
    }

    /** Runs all the queries at least once, and again until {@code leastMillis} have passed. */
    private static TimedPass time(GridMap map, ToDoubleFunction<GridMap.Query> length, double leastMillis) {
        double start = cpuMillis();
        double total = 0;
        int count = 0;
        do {
            for (GridMap.Query query : map.queries()) {
                total += length.applyAsDouble(query);
                count++;
            }
        } while (cpuMillis() - start < leastMillis);
        return new TimedPass((cpuMillis() - start) / count, total / count);
    }

    private static <T> Built<T> build(Supplier<T> builder) {
        double before = megabytesInUse();
        long start = System.nanoTime();
        T value = builder.get();
        double millis = (System.nanoTime() - start) / 1e6;
        return new Built<>(value, millis, megabytesInUse() - before);
    }

    private static double cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }

    private static double megabytesInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among the dependencies.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}

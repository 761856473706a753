package dev.groundline.benchmarks;

import dev.groundline.navigation.Ground;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times routes beside gdx-ai's A*, on the same queries and in a JVM that other maps have warmed. The Moving AI maps
 * come from {@code pathfinding} in the folder that the property {@code groundline.samples} names, and are left out
 * without it.
 *
 * <p>"Cold" is the mean over the first hundred queries, from bare tiles or footprints, with all the building on both
 * sides. So is the first route alone. "Warm" is the mean over those hundred on gdx-ai's finished graph, and for us
 * after five hundred others. Times are the thread's, so they leave out the collector.
 */
public final class RouteBenchmark {
    private static final List<String> MAPS =
            List.of("den520d", "brc202d", "8room_000", "maze512-32-0", "random512-10-0");
    private static final int QUERIES = 600;
    /** One query in so many is timed. */
    private static final int STRIDE = 6;

    private static final int FIRST_ROUTES = 10;
    private static final double LEAST_MILLIS = 200;

    private RouteBenchmark() {}

    /** Takes the radius of whoever walks, in pixels. Tiles are 32 wide, and the baseline has no radius. */
    public static void main(String[] arguments) throws IOException {
        double radius = arguments.length == 0 ? 0 : Double.parseDouble(arguments[0]);
        List<GridMap> maps = new ArrayList<>();
        Path folder = Path.of(System.getProperty("groundline.samples", ""), "pathfinding");
        for (String name : Files.isDirectory(folder) ? MAPS : List.<String>of()) {
            maps.add(GridMap.read(folder, name, QUERIES));
        }
        GeneratedMaps generated = new GeneratedMaps(2, QUERIES);
        maps.addAll(List.of(
                generated.country(1024, 768),
                generated.noise(256, 25),
                generated.noise(256, 40),
                generated.caves(256),
                generated.dungeon(256),
                generated.painted(512, 5000),
                generated.noise(48, 20),
                generated.dungeon(48),
                generated.painted(40, 30)));
        for (int pass = 0; pass < 2; pass++) {
            List.of(generated.country(128, 128), generated.noise(96, 20), generated.painted(128, 300))
                    .forEach(map -> row(map, radius));
        }
        System.out.println("| Map | Cold: gdx-ai, ms a query | Ours | Faster by | Warm: gdx-ai | Ours | Faster by"
                + " | First route: gdx-ai's ms | Ours | gdx-ai's MB | Ours | Shorter by |");
        System.out.println("|---|" + "--:|".repeat(11));
        maps.forEach(map -> System.out.println(row(map, radius)));
    }

    private static String row(GridMap map, double radius) {
        List<GridMap.Query> timed = IntStream.range(0, QUERIES / STRIDE)
                .mapToObj(i -> map.queries().get(i * STRIDE + STRIDE / 2))
                .toList();
        double gridBuild = millis(() -> new GridAStar(map));
        double empty = megabytesInUse();
        GridAStar grid = new GridAStar(map);
        double withGrid = megabytesInUse();
        double[] lengths = new double[2];
        double theirs = millis(() ->
                        lengths[0] = timed.stream().mapToDouble(grid::length).sum())
                / timed.size();
        double cold = millis(() -> lengths[1] = length(map, map.terrain().ground(radius), timed)) / timed.size();
        double theirsCold = theirs + gridBuild / timed.size();

        double start = cpuMillis();
        for (int i = 0; i < FIRST_ROUTES; i++) {
            length(
                    map,
                    map.terrain().ground(radius),
                    List.of(timed.get((2 * i + 1) * timed.size() / (2 * FIRST_ROUTES))));
        }
        double first = (cpuMillis() - start) / FIRST_ROUTES;

        Ground ground = map.terrain().ground(radius);
        length(
                map,
                ground,
                map.queries().stream().filter(query -> !timed.contains(query)).toList());
        start = cpuMillis();
        length(map, ground, timed);
        double warm = (cpuMillis() - start) / timed.size();
        double withBoth = megabytesInUse(grid, ground);
        return String.format(
                Locale.ROOT,
                "| %s | %.3f | %.3f | %.1fx | %.3f | %.3f | %.1fx | %.1f | %.1f | %.1f | %.1f | %.1f %% |",
                map.name(),
                theirsCold,
                cold,
                theirsCold / cold,
                theirs,
                warm,
                theirs / warm,
                gridBuild + theirs,
                first,
                withGrid - empty,
                withBoth - withGrid,
                100 * (1 - lengths[1] / lengths[0]));
    }

    /** The sum of the routes' lengths, in tiles. */
    private static double length(GridMap map, Ground ground, List<GridMap.Query> queries) {
        double pixels = 0;
        for (GridMap.Query query : queries) {
            pixels += ground.route(map.centre(query.from()), map.centre(query.to()))
                    .length();
        }
        return pixels / GridMap.TILE;
    }

    /** The mean of one run or more. */
    private static double millis(Runnable work) {
        double start = cpuMillis();
        int runs = 0;
        do {
            work.run();
            runs++;
        } while (cpuMillis() - start < LEAST_MILLIS);
        return (cpuMillis() - start) / runs;
    }

    private static double cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }

    private static double megabytesInUse(Object... kept) {
        try {
            ManagementFactory.getMemoryMXBean().gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
        } finally {
            Reference.reachabilityFence(kept);
        }
    }
}

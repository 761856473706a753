package dev.groundline.benchmarks.story;

import dev.groundline.benchmarks.story.GeneratedGame.MapShape;
import dev.groundline.benchmarks.story.GeneratedGame.Twist;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.Solution;
import dev.groundline.solve.StorySolver;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Solves games of 50 scenes, 40 items and 200 flags, from their files. With no arguments it takes a few shapes. {@code
 * all} takes every map with every way of laying out chains, and {@code MAP CHAINS local|scattered SEED TWIST...} one game.
 */
public final class SolveBenchmark {
    private SolveBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.println(
                "| Game | Verdict | Moves | Proved least | Seconds | Of them in this thread |\n|---|---|--:|--:|--:|--:|");
        for (GeneratedGame game : games(List.of(args))) {
            Path folder = Files.createTempDirectory("groundline-solve");
            FilePath file = FilePath.of(game.writeTo(folder));
            long start = System.nanoTime();
            long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            Solution solution =
                    StorySolver.solve(file, new Assets(FileSource.DISK, new ImageFiles()), Duration.ofMinutes(10));
            Solution.Walkthrough way = solution.way();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %s | %s | %.1f | %.1f |%n",
                    game,
                    way == null ? solution.detail() : Words.word(solution.verdict()),
                    way == null ? "" : way.moves(),
                    way == null ? "" : way.least(),
                    (System.nanoTime() - start) / 1e9,
                    (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu) / 1e9);
            ScratchFolders.remove(folder);
        }
    }

    private static List<GeneratedGame> games(List<String> args) {
        if (args.isEmpty()) {
            return List.of(
                    new GeneratedGame(MapShape.WINGS, 10, false, Set.of(), 1),
                    new GeneratedGame(MapShape.LINE, 40, false, Set.of(Twist.TALK), 2),
                    new GeneratedGame(MapShape.WINGS, 10, false, Set.of(Twist.WALKING, Twist.LOCKS), 3),
                    new GeneratedGame(MapShape.WINGS, 40, false, Set.of(Twist.COINS), 1),
                    new GeneratedGame(MapShape.TREE, 40, true, Set.of(Twist.TRAP), 4),
                    new GeneratedGame(MapShape.GRID, 10, true, Set.of(), 5));
        } else if (args.equals(List.of("all"))) {
            return Stream.of(MapShape.values())
                    .flatMap(map -> Stream.of(10, 40).flatMap(chains -> Stream.of(false, true)
                            .map(scattered -> new GeneratedGame(map, chains, scattered, Set.of(), 6))))
                    .toList();
        }
        Set<Twist> twists = args.stream()
                .skip(4)
                .map(word -> Twist.valueOf(word.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
        return List.of(new GeneratedGame(
                MapShape.valueOf(args.get(0).toUpperCase(Locale.ROOT)),
                Integer.parseInt(args.get(1)),
                args.get(2).equals("scattered"),
                twists,
                Long.parseLong(args.get(3))));
    }
}

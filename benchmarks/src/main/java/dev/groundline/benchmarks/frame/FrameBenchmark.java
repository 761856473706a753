package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Races whole frames in a real window. Arguments, if any, pick the races whose names hold them. */
public final class FrameBenchmark {
    private static final int TURNS = 8;

    private FrameBenchmark() {}

    public static void main(String[] args) {
        RaceTable.inWindow(List.of(args), TURNS, FrameBenchmark::run);
    }

    private static void run(RaceTable table) {
        Scene thousand = BenchmarkScenes.layered(1_000, 200);
        Scene many = BenchmarkScenes.layered(100_000, 200);
        table.race("Five planes, 200 of 1,000 props in view", "Stock libGDX", thousand, StockLayers::new);
        table.race("Five planes, 200 of 100,000 props in view", "Stock libGDX", many, StockLayers::new);
        table.race(
                "Five planes, 200 of 100,000 props in view",
                "Ours with 1,000",
                many,
                unused -> new GroundlineFrame(thousand));
        Scene light = BenchmarkScenes.layered(100, 20);
        table.race("Five planes, 20 props in view", "Stock libGDX", light, StockLayers::new);
        table.race(
                "The bound for 20 props: one opaque picture",
                "Stock libGDX",
                () -> new StockLayers(light),
                OnePicture::new);
        table.race(
                "Five planes, 600 props in view",
                "Stock libGDX",
                BenchmarkScenes.layered(3_000, 600),
                StockLayers::new);
        table.race(
                "Five planes, 200 scaled props in view",
                "Stock libGDX",
                BenchmarkScenes.scaled(thousand),
                StockLayers::new);
        table.race(
                "Tiles seen through 16 levels",
                "A translucent tile a level",
                BenchmarkScenes.tileStack(),
                StockTiles::new);
        table.race("Three ranges of smooth hills", "Columns of 8 px", BenchmarkScenes.hills(), StockHills::new);
        for (String demo : List.of("bridge", "field", "harbour", "house", "lantern", "playground", "winter")) {
            FileHandle file = Gdx.files.absolute(BenchmarkScenes.FILE
                    .toPath()
                    .resolveSibling(demo + ".scene.json")
                    .toString());
            table.race(
                    "The demo " + demo,
                    "Ours, not trimmed or baked",
                    () -> new PlainFrame(SceneLoader.open(file)),
                    () -> new GroundlineFrame(SceneLoader.open(file)));
        }
        Path streets =
                Path.of(System.getProperty("groundline.samples", ""), "streets").toAbsolutePath();
        List<String> levels = Stream.of("street-1", "street-2")
                .filter(name -> table.wants(name) && Files.isDirectory(streets.resolve(name)))
                .toList();
        if (!levels.isEmpty()) {
            LevelSweep.printHead();
        }
        levels.forEach(name -> LevelSweep.run(name, streets.resolve(name).resolve("street.scene.json")));
    }
}

package dev.groundline.benchmarks.frame;

import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileLayers;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Races a large painted map against libGDX's tile map renderers, and times an edit of it. Arguments pick the races. */
public final class TilesBenchmark {
    private static final int TURNS = 8;
    private static final int EDITS = 400;

    private TilesBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("groundline-tiles");
        Scene large = PaintedMap.of(32, folder);
        Scene small = PaintedMap.of(16, folder);
        Scene overhead = TileLayers.map(
                large, layer -> layer.id().equals("crowns") ? layer.withPlace(TileLayer.Place.OVER) : layer);
        RaceTable.inWindow(List.of(args), TURNS, table -> {
            race(table, "32 px", large, false);
            race(table, "32 px", large, true);
            race(table, "16 px", small, false);
            race(table, "32 px, the top one over the actors", overhead, false);
        });
        timeEdits(large);
        ScratchFolders.remove(folder);
    }

    private static void race(RaceTable table, String cells, Scene scene, boolean cached) {
        table.race(
                "Four layers of 1024x1024, " + cells,
                cached ? "OrthoCachedTiledMapRenderer" : "OrthogonalTiledMapRenderer",
                scene,
                same -> new StockTiledMap(scene, cached));
    }

    /** Paints nine cells at a time in a world whose ground has been built. */
    private static void timeEdits(Scene scene) {
        long start = System.nanoTime();
        World world = BenchmarkScenes.open(scene);
        world.ground(0);
        double opening = (System.nanoTime() - start) / 1e6;
        long[] nanos = new long[EDITS];
        for (int edit = 0; edit < EDITS; edit++) {
            Map<CellIndex, Cell> stroke = new HashMap<>();
            for (int i = 0; i < 9; i++) {
                stroke.put(new CellIndex(edit + i % 3, edit + i / 3), Cell.of("sheet", i, 1));
            }
            start = System.nanoTime();
            world.update(TileLayers.map(
                    world.scene(),
                    layer -> layer.id().equals("patches")
                            ? layer.withCells(layer.cells().with(stroke))
                            : layer));
            nanos[edit] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(
                Locale.ROOT,
                "%nOpening it with its ground: %.0f ms. An edit of nine cells: median %.2f ms, 99th percentile %.2f ms.%n",
                opening,
                nanos[EDITS / 2] / 1e6,
                nanos[EDITS * 99 / 100] / 1e6);
    }
}

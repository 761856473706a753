package dev.groundline.benchmarks.editor;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.benchmarks.frame.PaintedMap;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;

/**
 * Paints a terrain on a map of 1024 by 1024 cells in four layers, in the whole editor. Strokes follow each other at once,
 * so the live checks and the recovery journal of each run during the next.
 */
public final class TerrainBenchmark {
    private static final int TILE = 32;
    private static final int STROKE_FRAMES = 60;
    private static final int WARM_UP_STROKES = 2;
    private static final int STROKES = 4;

    private final TimedEditor editor;
    private final SceneDocument document;
    private int strokes;

    private TerrainBenchmark(TimedEditor editor, SceneDocument document) {
        this.editor = editor;
        this.document = document;
    }

    public static void main(String[] args) throws IOException {
        try (TimedEditor editor = new TimedEditor(1600, 900)) {
            TerrainBenchmark benchmark = new TerrainBenchmark(editor, editor.open("map", map(editor.folder)));
            System.out.println("Milliseconds for one frame of a terrain stroke, in software rendering.\n");
            System.out.println(
                    "| Zoom | Brush | Median | 99th percentile | Processor time | Longest end of a stroke |");
            System.out.println("|---:|---:|---:|---:|---:|---:|");
            benchmark.measure(1, 1);
            benchmark.measure(1, 5);
            benchmark.measure(0.25, 9);
        }
    }

    private void measure(double zoom, int size) {
        editor.frames.time(() -> {
            editor.workspace.tools().tiles().size().set(size);
            editor.workspace.commands().run("tool.brush");
        });
        List<Double> frames = new ArrayList<>();
        double processor = 0;
        double end = 0;
        for (int stroke = -WARM_UP_STROKES; stroke < STROKES; stroke++) {
            SceneCanvas canvas = aim(zoom);
            Point middle = new Point(canvas.getWidth() / 2, canvas.getHeight() / 2);
            int steps = FrameTimer.on(document.history()::position);
            double before = FrameTimer.processorMillis();
            List<Double> times = IntStream.range(0, STROKE_FRAMES)
                    .mapToObj(step -> editor.frames.time(() -> EditorBenchmark.mouse(
                            canvas,
                            step == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED,
                            middle.plus(offset(step)))))
                    .toList();
            double used = FrameTimer.processorMillis() - before;
            double release = editor.frames.longest(
                    () -> EditorBenchmark.mouse(
                            canvas, MouseEvent.MOUSE_RELEASED, middle.plus(offset(STROKE_FRAMES - 1))),
                    canvas::isCurrent);
            if (FrameTimer.on(document.history()::position) == steps) {
                throw new IllegalStateException("The stroke painted nothing.");
            } else if (stroke >= 0) {
                frames.addAll(times);
                processor += used;
                end = Math.max(end, release);
            }
        }
        Collections.sort(frames);
        System.out.printf(
                Locale.ROOT,
                "| %.0f %% | %d | %.1f | %.1f | %.1f | %.0f |%n",
                100 * zoom,
                size,
                frames.get(frames.size() / 2),
                frames.get((int) Math.ceil(0.99 * frames.size()) - 1),
                processor / frames.size(),
                end);
    }

    /** Each stroke is in a new place, and paints the terrain that the last did not. */
    private SceneCanvas aim(double zoom) {
        SceneCanvas canvas = editor.canvas();
        strokes++;
        editor.frames.longest(
                () -> {
                    editor.workspace.tools().tiles().paint().set(new TerrainPaint("sheet", "shore", 1 + strokes % 2));
                    canvas.lookAt(new Point(8000 + 900.0 * strokes, 4000 + 1100.0 * strokes), zoom);
                },
                canvas::isCurrent);
        return canvas;
    }

    /** The pointer goes round a loop at about 25 screen pixels a frame. */
    private static Point offset(int step) {
        return new Point(Math.rint(250 * Math.cos(step / 10.0)), Math.rint(250 * Math.sin(step / 10.0)));
    }

    /**
     * The first row of the sheet is a corner set, with two variations of each tile, and the ground is lakes of it. The
     * small things are sorted, and a fox walks among them.
     */
    static Scene map(Path folder) throws IOException {
        Scene scene = PaintedMap.of(TILE, folder);
        Tileset tileset = (Tileset) Objects.requireNonNull(scene.tileset());
        Map<String, String> tiles = new LinkedHashMap<>();
        for (int tile = 0; tile < 32; tile++) {
            tiles.put(
                    Cell.of("", tile, 0).name(),
                    "0 %d 0 %d 0 %d 0 %d"
                            .formatted(1 + (tile & 1), 1 + (tile >> 1 & 1), 1 + (tile >> 2 & 1), 1 + (tile >> 3 & 1)));
        }
        WangSet shore = WangSet.DEFAULT
                .withId("shore")
                .withNames(List.of("water", "sand"))
                .withTiles(tiles);
        Random random = new Random(1);
        CellGrid lakes = CellGrid.of(
                "sheet",
                PaintedMap.SIDE,
                PaintedMap.SIDE,
                (x, y) -> Cell.of(
                        "sheet",
                        sand(x + 1, y)
                                | sand(x + 1, y + 1) << 1
                                | sand(x, y + 1) << 2
                                | sand(x, y) << 3
                                | random.nextInt(2) << 4,
                        0));
        List<TileLayer> layers = new ArrayList<>(scene.levels().get(0).layers());
        layers.set(0, layers.get(0).withCells(lakes));
        layers.set(2, layers.get(2).withPlace(TileLayer.Place.SORTED));
        Path fox = Checkout.ROOT.resolve("scenes/fox.character.json");
        return scene.withTileset(tileset.withSheets(List.of(
                        tileset.sheets().get(0).withTerrains(List.of(shore)).withWalk(List.of("#")))))
                .withLevels(List.of(Level.MAIN.withLayers(layers)))
                .withActors(List.of(Actor.of("fox", fox.toString(), new Point(600, 400))));
    }

    /** 1 for a corner of sand, and 0 for one of water. */
    private static int sand(int column, int row) {
        return Math.sin(column / 3.7 + Math.sin(row / 5.3)) + Math.sin(row / 3.1) > -0.3 ? 1 : 0;
    }
}

package dev.groundline.benchmarks.editor;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Cell;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.input.MouseEvent;

/**
 * Goes through the editor's tools and commands, each for the first time, and gives the longest that each holds the
 * window up, rendering included. Arguments choose between {@code street}, a painted level from the samples, and {@code
 * map}, of 1024 by 1024 cells.
 */
public final class TourBenchmark {
    private static final long SETTLE_MILLIS = 150;
    private static final List<String> COMMANDS = List.of(
            "view.fit",
            "view.zoomIn",
            "view.actualSize",
            "view.ground",
            "view.ground",
            "view.grid",
            "view.grid",
            "tool.depth",
            "tool.cutOut",
            "tool.area",
            "tool.footprint",
            "tool.route",
            "tool.light",
            "tool.brush",
            "tool.select",
            "add.mood",
            "edit.undo",
            "add.level.above",
            "edit.undo",
            "edit.selectAll",
            "edit.duplicate",
            "edit.undo",
            "edit.deselect",
            "view.time",
            "view.time",
            "play.preview",
            "play.preview");

    private final TimedEditor editor;
    private final Workspace workspace;

    private TourBenchmark(TimedEditor editor) {
        this.editor = editor;
        this.workspace = editor.workspace;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (TimedEditor editor = new TimedEditor(1600, 900)) {
            List<String> chosen = args.length == 0 ? List.of("street", "map") : List.of(args);
            TourBenchmark tour = new TourBenchmark(editor);
            Path street = Path.of(System.getProperty("groundline.samples", ""), "streets/street-1/street.scene.json");
            if (chosen.contains("street") && Files.exists(street)) {
                tour.run(street);
            }
            if (chosen.contains("map")) {
                Path map = editor.folder.resolve("map.scene.json");
                SafeFiles.write(map, DocumentWriter.write(TerrainBenchmark.map(editor.folder)));
                tour.run(map);
                tour.fill();
            }
        }
    }

    private void run(Path file) throws InterruptedException {
        System.out.printf("%n%s%n%n", file.getFileName());
        StallTimer.printHeading();
        int tabs = FrameTimer.on(workspace.documents()::size);
        step(
                "Open",
                () -> workspace.openRequests().send(FilePath.of(file)),
                () -> workspace.documents().size() > tabs);
        for (String id : COMMANDS) {
            step(
                    FrameTimer.on(() -> workspace.commands().get(id).label()),
                    () -> workspace.commands().run(id),
                    () -> true);
        }
    }

    /** Each fill takes every cell of the lowest layer. */
    private void fill() throws InterruptedException {
        FrameTimer.on(() -> {
            workspace
                    .tools()
                    .tiles()
                    .layer()
                    .set(workspace
                            .active()
                            .orElseThrow()
                            .scene()
                            .levels()
                            .get(0)
                            .layers()
                            .get(0)
                            .id());
            return this;
        });
        step("Zoom to Fit", () -> workspace.commands().run("view.fit"), () -> true);
        paint("A rectangle over all cells", "tool.rectangle", TileStamp.of(Cell.of("sheet", 0, 1)));
        paint("Fill all cells", "tool.fill", TileStamp.of(Cell.of("sheet", 1, 1)));
        paint("Fill them with a terrain", "tool.fill", new TerrainPaint("sheet", "shore", 2));
        step("Undo", () -> workspace.commands().run("edit.undo"), () -> true);
    }

    private void paint(String name, String tool, TilePaint paint) throws InterruptedException {
        SceneCanvas canvas = editor.canvas();
        int before = FrameTimer.on(workspace.active().orElseThrow().history()::position);
        step(
                name,
                () -> {
                    workspace.tools().tiles().paint().set(paint);
                    workspace.commands().run(tool);
                    var size = workspace.active().orElseThrow().scene().extent();
                    Point last = canvas.transform().toScreen(new Point(size.width() - 1, size.height() - 1));
                    EditorBenchmark.mouse(
                            canvas, MouseEvent.MOUSE_PRESSED, canvas.transform().toScreen(new Point(1, 1)));
                    EditorBenchmark.mouse(canvas, MouseEvent.MOUSE_DRAGGED, last);
                    EditorBenchmark.mouse(canvas, MouseEvent.MOUSE_RELEASED, last);
                },
                () -> workspace.active().orElseThrow().history().position() > before);
    }

    /** A step is done once all of it is painted, unless the picture never rests. */
    private void step(String name, Runnable action, BooleanSupplier done) throws InterruptedException {
        StallTimer.report(name, action, () -> done.getAsBoolean() && editor.isPainted(), SETTLE_MILLIS);
    }
}

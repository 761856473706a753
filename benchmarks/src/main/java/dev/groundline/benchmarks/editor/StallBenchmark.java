package dev.groundline.benchmarks.editor;

import static dev.groundline.benchmarks.editor.StallTimer.report;
import static dev.groundline.benchmarks.editor.StallTimer.watch;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.Editor;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.RenameFlow;
import dev.groundline.editor.shell.WindowDialogs;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/** Edits 100,000 props in the real window with a 512 MB heap, and reports the longest that each step holds it up. */
public final class StallBenchmark {
    private static final int PROPS = 100_000;
    private static final long HEAP_MEGABYTES = 512;

    /** Long enough for the checks and the journal to start after an edit. */
    private static final long EDIT_SETTLE_MILLIS = 1100;

    private static final long SETTLE_MILLIS = 300;

    private static final ItemRef ONE = new ItemRef(ItemKind.PROP, "prop-" + PROPS / 2);

    private final Stage stage;
    private final Workspace workspace;

    private StallBenchmark(Stage stage, Workspace workspace) {
        this.stage = stage;
        this.workspace = workspace;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (Runtime.getRuntime().maxMemory() > HEAP_MEGABYTES << 20) {
            ProcessBuilder smaller = new ProcessBuilder(
                    Checkout.JAVA,
                    "-Xmx" + HEAP_MEGABYTES + "m",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:MaxGCPauseMillis=25",
                    "-XX:SoftRefLRUPolicyMSPerMB=100",
                    "-Dgroundline.root=" + Checkout.ROOT,
                    "-cp",
                    System.getProperty("java.class.path"),
                    StallBenchmark.class.getName());
            System.exit(smaller.inheritIO().start().waitFor());
        }
        Path root = Checkout.ROOT;
        Path folder = Files.createTempDirectory(root.resolve("benchmarks/target"), "stall");
        FilePath file = FilePath.of(folder.resolve("crowd.scene.json"));
        SafeFiles.write(file.toPath(), DocumentWriter.write(crowd(root, file)));
        CompletableFuture<StallBenchmark> started = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            Editor editor = new Editor(stage, new EditorHost(List.of(), null, folder), new WindowDialogs(stage));
            editor.show();
            editor.files().opening().open(FilePath.of(Checkout.FIELD));
            started.complete(new StallBenchmark(stage, editor.workspace()));
        });
        started.join().run(file);
        Files.delete(file.toPath());
        // An ordinary exit would race the toolkit, which is still drawing.
        Runtime.getRuntime().halt(0);
    }

    private void run(FilePath file) throws InterruptedException, IOException {
        watch(() -> {}, () -> workspace.active().isPresent(), 2 * EDIT_SETTLE_MILLIS);
        StallTimer.printHeading();
        report(
                "Open",
                () -> workspace.openRequests().send(file),
                () -> workspace.documents().size() == 2,
                2 * EDIT_SETTLE_MILLIS);
        editOne();
        report(
                "Save",
                () -> workspace.commands().run("file.save"),
                () -> !document().isModified(),
                SETTLE_MILLIS);
        Scene saved = FrameTimer.on(() -> document().scene());
        SafeFiles.write(file.toPath(), DocumentWriter.write(ItemMoves.by(saved, List.of(ONE), new Point(9, 9))));
        report(
                "Reload from disk",
                () -> {},
                () -> document().history().current().label().startsWith("Reload"),
                SETTLE_MILLIS);
        step("Filter the outline", () -> outlineFilter().setText("p"));
        step("Narrow the filter", () -> outlineFilter().setText("prop-5"));
        step("Clear the filter", () -> outlineFilter().clear());
        report("Start the preview", () -> workspace.commands().run("play.preview"), () -> true, EDIT_SETTLE_MILLIS);
        command("End the preview", "play.preview");
        editAll();
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
        report(
                "Save",
                () -> workspace.commands().run("file.save"),
                () -> !document().isModified(),
                SETTLE_MILLIS);
        report(
                "Close",
                () -> workspace.commands().run("file.close"),
                () -> workspace.documents().size() == 1,
                EDIT_SETTLE_MILLIS);
        System.out.printf("%nWith all that history, %d MB of the heap were in use.%n", heap);
    }

    private void editOne() throws InterruptedException {
        step("Select one", () -> document().select(ONE));
        edit("Move one", this::nudge);
        edit("Undo", "edit.undo");
        edit("Duplicate one", "edit.duplicate");
        step("Select another", () -> document().select(ONE));
        command("Copy one", "edit.copy");
        edit("Paste one", "edit.paste");
        edit("Rename one", () -> new RenameFlow(
                        workspace.project(), workspace.dialogs(), workspace.status(), workspace.notices())
                .item(document(), new ItemRef(ItemKind.PROP, "prop-7"), "oak"));
        step("Select another", () -> document().select(ONE));
        edit("Delete one", "edit.delete");
        edit("Undo", "edit.undo");
    }

    private void editAll() throws InterruptedException {
        command("Select all", "edit.selectAll");
        edit("Move all", this::nudge);
        edit("Undo", "edit.undo");
        edit("Drag all", this::drag);
        edit("Undo", "edit.undo");
        edit("Duplicate all", "edit.duplicate");
        edit("Undo", "edit.undo");
        edit("Delete all", "edit.delete");
        edit("Undo", "edit.undo");
        edit("Cut all", "edit.cut");
        edit("Paste all", "edit.paste");
        edit("Move all", this::nudge);
    }

    private SceneDocument document() {
        return workspace.active().orElseThrow();
    }

    private TextField outlineFilter() {
        return (TextField) stage.getScene().lookup("#outline").lookup(".search");
    }

    private void nudge() {
        Node canvas = stage.getScene().lookup("#canvas");
        canvas.requestFocus();
        canvas.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.RIGHT, false, false, false, false));
    }

    /** Takes the selection by a bush, and moves it in three steps. */
    private void drag() {
        SceneCanvas canvas = (SceneCanvas) stage.getScene().lookup(".scene-canvas");
        Point middle = Objects.requireNonNull(document().world().prop("prop-0"))
                .bounds()
                .centre();
        canvas.lookAt(middle, 1);
        Point grip = canvas.transform().toScreen(middle);
        for (int step = 0; step < 5; step++) {
            EventType<MouseEvent> type = step == 0
                    ? MouseEvent.MOUSE_PRESSED
                    : step < 4 ? MouseEvent.MOUSE_DRAGGED : MouseEvent.MOUSE_RELEASED;
            Point at = grip.plus(20.0 * Math.min(step, 3), 0);
            LongWork.runLater(() -> EditorBenchmark.mouse(canvas, type, at));
        }
    }

    private void edit(String name, String command) throws InterruptedException {
        edit(name, () -> workspace.commands().run(command));
    }

    /** A step that is over only once the scene has changed. */
    private void edit(String name, Runnable action) throws InterruptedException {
        int before = FrameTimer.on(() -> document().history().position());
        report(name, action, () -> document().history().position() != before, EDIT_SETTLE_MILLIS);
    }

    private void command(String name, String id) throws InterruptedException {
        step(name, () -> workspace.commands().run(id));
    }

    private void step(String name, Runnable action) throws InterruptedException {
        report(name, action, () -> true, SETTLE_MILLIS);
    }

    /** About 500 props to a view, each with a baseline of its own. */
    private static Scene crowd(Path root, FilePath file) {
        Random random = new Random(1);
        List<String> pictures = Stream.of("bush-far", "rocks-far", "toadstools")
                .map(name -> FilePath.of(root.resolve("assets/props/" + name + ".png"))
                        .relativeTo(file)
                        .value())
                .toList();
        Size size = new Size(18_000, 10_200);
        List<Prop> props = IntStream.range(0, PROPS)
                .mapToObj(i -> Prop.of(
                                "prop-" + i,
                                pictures.get(i % pictures.size()),
                                new Point(random.nextInt(size.width()), random.nextInt(size.height())))
                        .withBaseline(new Baseline.Flat(30)))
                .toList();
        FilePath fox = FilePath.of(root.resolve("scenes/fox.character.json")).relativeTo(file);
        return Scene.DEFAULT
                .withView(new Size(1280, 720))
                .withSize(size)
                .withProps(props)
                .withActors(List.of(Actor.of("fox", fox.value(), new Point(600, 400))));
    }
}

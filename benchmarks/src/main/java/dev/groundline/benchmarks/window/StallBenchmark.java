package dev.groundline.benchmarks.window;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.Editor;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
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
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Edits 100,000 props in the real window with a 512 MB heap, and reports the longest that each step holds it up. */
public final class StallBenchmark {
    private static final int PROPS = 100_000;
    private static final long HEAP_MEGABYTES = 512;

    /** Long enough for the checks and the journal to start after an edit. */
    private static final long SETTLE_MILLIS = 1500;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Workspace workspace;

    private StallBenchmark(Workspace workspace) {
        this.workspace = workspace;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (Runtime.getRuntime().maxMemory() > HEAP_MEGABYTES << 20) {
            ProcessBuilder smaller = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx" + HEAP_MEGABYTES + "m",
                    "-Dgroundline.root=" + System.getProperty("groundline.root"),
                    "-cp",
                    System.getProperty("java.class.path"),
                    StallBenchmark.class.getName());
            System.exit(smaller.inheritIO().start().waitFor());
        }
        Path root = Path.of(System.getProperty("groundline.root"));
        Path folder = Files.createTempDirectory(root.resolve("benchmarks/target"), "stall");
        FilePath file = FilePath.of(folder.resolve("crowd.scene.json"));
        SafeFiles.write(file.toPath(), DocumentWriter.write(crowd(root, file)));
        CompletableFuture<Workspace> started = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            Editor editor = new Editor(stage, new EditorHost(List.of(), null, folder), new WindowDialogs(stage));
            editor.show();
            editor.files().opening().open(FilePath.of(root.resolve("scenes/field.scene.json")));
            started.complete(editor.workspace());
        });
        new StallBenchmark(started.join()).run(file);
        Files.delete(file.toPath());
        // An ordinary exit would race the toolkit, which is still drawing.
        Runtime.getRuntime().halt(0);
    }

    private void run(FilePath file) throws InterruptedException {
        watch(() -> {}, () -> workspace.active().isPresent());
        System.out.println("| Step | Longest stall | CPU time in it | Heap after |\n|---|---|---|---|");
        report(
                "Open",
                () -> workspace.openRequests().send(file),
                () -> workspace.documents().size() == 2);
        ItemRef one = new ItemRef(ItemKind.PROP, "prop-" + PROPS / 2);
        step("Select one", document -> document.select(one));
        step(
                "Move one",
                document -> document.apply("Move", scene -> ItemMoves.by(scene, List.of(one), new Point(3, 3))));
        command("Undo", "edit.undo");
        command("Duplicate one", "edit.duplicate");
        step("Select another", document -> document.select(one));
        command("Delete one", "edit.delete");
        command("Undo", "edit.undo");
        report(
                "Save",
                () -> workspace.commands().run("file.save"),
                () -> !workspace.active().orElseThrow().isModified());
        command("Select all", "edit.selectAll");
        step(
                "Move all",
                document -> document.apply(
                        "Move",
                        scene -> ItemMoves.by(scene, document.selection().refs(), new Point(3, 3))));
        command("Undo", "edit.undo");
    }

    private void command(String name, String id) throws InterruptedException {
        step(name, document -> workspace.commands().run(id));
    }

    private void step(String name, Consumer<SceneDocument> action) throws InterruptedException {
        report(name, workspace.onActive(action), () -> true);
    }

    private void report(String name, Runnable action, BooleanSupplier done) throws InterruptedException {
        Stall longest = watch(action, done);
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
        System.out.printf(
                Locale.ROOT, "| %s | %.0f ms | %.0f ms | %d MB |%n", name, longest.wall / 1e6, longest.cpu / 1e6, heap);
    }

    /** In nanoseconds. */
    private record Stall(long wall, long cpu) {}

    /** Knocks at the JavaFX thread until the action, and the checks that follow it, are over. */
    private static Stall watch(Runnable action, BooleanSupplier done) throws InterruptedException {
        long lastCpu = onFx(THREADS::getCurrentThreadCpuTime);
        long last = System.nanoTime();
        Stall longest = new Stall(0, 0);
        Platform.runLater(action);
        for (long busyAt = last; last - busyAt < TimeUnit.MILLISECONDS.toNanos(SETTLE_MILLIS); ) {
            long cpu = onFx(THREADS::getCurrentThreadCpuTime);
            long now = System.nanoTime();
            longest = new Stall(Math.max(longest.wall, now - last), Math.max(longest.cpu, cpu - lastCpu));
            busyAt = !onFx(done::getAsBoolean) || isChecking() ? now : busyAt;
            last = now;
            lastCpu = cpu;
            Thread.sleep(2);
        }
        return longest;
    }

    private static boolean isChecking() {
        return Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
                .anyMatch(thread -> thread != null
                        && thread.getThreadName().equals("groundline-checks")
                        && thread.getThreadState() == Thread.State.RUNNABLE);
    }

    private static <T> T onFx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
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

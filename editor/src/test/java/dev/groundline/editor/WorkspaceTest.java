package dev.groundline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** Gives each test a workspace, with settings and files of its own. Any uncaught exception fails the test. */
public abstract class WorkspaceTest extends FxRobot {
    protected static final Path ROOT = Path.of(System.getProperty("groundline.root"));
    private static final long PATIENCE_SECONDS = 30;

    @TempDir
    protected Path folder;

    @TempDir
    protected Path settings;

    protected final ScriptedDialogs dialogs = new ScriptedDialogs();
    protected Workspace workspace;
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @BeforeEach
    void watchForFaults() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        fx(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure)));
    }

    @AfterEach
    void expectNoFaults() {
        if (!uncaught.isEmpty()) {
            throw new AssertionError("The editor threw", uncaught.get(0));
        }
        assertThat(dialogs.errors).as("errors shown").isEmpty();
    }

    /** Writes a scene as {@code test.scene.json} in the test's folder, and opens it. */
    protected SceneDocument open(Scene scene) {
        return open(write("test.scene.json", scene));
    }

    /** Opens a copy of a demo, such as {@code field}. */
    protected SceneDocument openDemo(String name) {
        copyDemos();
        return open(folder.resolve("scenes/" + name + ".scene.json"));
    }

    /** Opens a scene, or starts one over a picture. */
    protected SceneDocument open(Path file) {
        int before = fx(() -> workspace.documents().size());
        fx(() -> workspace.openRequests().send(FilePath.of(file)));
        await(() -> workspace.documents().size() > before || !dialogs.errors.isEmpty());
        assertThat(dialogs.errors).isEmpty();
        return document();
    }

    protected Path write(String name, Document content) {
        return write(name, DocumentWriter.write(content));
    }

    protected Path write(String name, byte[] bytes) {
        try {
            SafeFiles.write(folder.resolve(name), out -> out.write(bytes));
            return folder.resolve(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a PNG of one colour in the test's folder. */
    protected Path picture(String name, int width, int height, int argb) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, Bitmap.premultiply(argb));
        return write(name, PngWriter.write(new Bitmap(width, height, pixels)));
    }

    protected SceneDocument document() {
        return fx(() -> workspace.active().orElseThrow());
    }

    protected Scene scene() {
        return fx(() -> document().scene());
    }

    /** Runs a command, such as {@code edit.undo}. */
    protected void run(String command) {
        fx(() -> workspace.commands().run(command));
    }

    /** Saves the scene in front, and waits until it is on disk. */
    protected void save() {
        run("file.save");
        await(() -> !document().isModified());
    }

    /** Waits for a condition, which is tested on the JavaFX thread. */
    protected void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!fx(condition::getAsBoolean)) {
            if (!uncaught.isEmpty() || System.nanoTime() - deadline > 0) {
                throw new AssertionError(
                        "The condition never held. Asked: " + dialogs.asked + " Errors: " + dialogs.errors,
                        uncaught.isEmpty() ? null : uncaught.get(0));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    /** Does something on the JavaFX thread, and waits for it. */
    protected static void fx(Runnable action) {
        fx(Executors.callable(action));
    }

    protected static <T> T fx(Callable<T> action) {
        FutureTask<T> task = new FutureTask<>(action);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new AssertionError(e.getCause());
        } catch (InterruptedException | TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    private void copyDemos() {
        try (Stream<Path> scenes = Files.walk(ROOT.resolve("scenes"));
                Stream<Path> art = Files.walk(ROOT.resolve("assets"))) {
            for (Path file :
                    Stream.concat(scenes, art).filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(ROOT.relativize(file));
                if (!Files.exists(copy) && !file.toString().endsWith(".svg")) {
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.groundline.editor;

import dev.groundline.editor.io.LoadedScene;
import dev.groundline.editor.io.SceneOpener;
import dev.groundline.editor.shell.WindowDialogs;
import dev.groundline.editor.workspace.DaemonThreads;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Runs the editor as a program. */
public final class EditorLauncher {
    /** The window waits this long for its scene, so that a small one is there in the first frame. */
    private static final long PATIENCE_MILLIS = 1500;

    /**
     * JavaFX warns that it is on the class path, which users can do nothing about. A logger must be held to stay set.
     */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private EditorLauncher() {}

    /**
     * Opens the window, and returns when it has been closed.
     *
     * @param file a located scene, game or picture to start with
     * @throws UnsupportedOperationException where there is no display
     */
    public static void run(EditorHost host, @Nullable FilePath file) {
        FutureTask<LoadedScene> loading = file == null ? null : load(file);
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        OperatingSystem.current().nativeLibraryFolder(System.getenv()).ifPresent(folder -> System.getProperties()
                .putIfAbsent("javafx.cachedir", folder.resolve("javafx").toString()));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                Stage stage = new Stage();
                stage.addEventHandler(
                        WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
                Dialogs dialogs = new WindowDialogs(stage);
                Editor editor = new Editor(stage, host, dialogs);
                Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(editor.workspace()));
                Runtime.getRuntime().addShutdownHook(new Thread(() -> exit(editor)));
                if (file != null && loading != null) {
                    editor.workspace().jobs().reserveFirstFrames();
                    open(editor.files().opening(), file, loading);
                }
                editor.show();
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    /** Ctrl+C, a kill and a logout come this way, with the window still open. */
    private static void exit(Editor editor) {
        PrintStream log = System.err;
        // JavaFX's own hook takes the renderer away, and JavaFX then prints a trace for the frame that it was drawing.
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            editor.secure(log);
        } catch (RuntimeException | Error e) {
            e.printStackTrace(log);
        }
    }

    /** Reads the scene while the toolkit starts. */
    private static FutureTask<LoadedScene> load(FilePath file) {
        FutureTask<LoadedScene> loading = new FutureTask<>(() -> LoadedScene.from(file, Set.of()));
        DaemonThreads.named("open").newThread(loading).start();

        return loading;
    }

    private static void open(SceneOpener opening, FilePath file, FutureTask<LoadedScene> loading) {
        try {
            opening.show(loading.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
        } catch (ExecutionException | TimeoutException | InterruptedException slowOrFailed) {
            opening.open(file, progress -> await(loading));
        }
    }

    private static LoadedScene await(FutureTask<LoadedScene> loading) throws IOException {
        try {
            return loading.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure
                    ? failure
                    : new IOException(ErrorMessages.explain(Objects.requireNonNullElse(e.getCause(), e)), e);
        } catch (InterruptedException e) {
            throw new IOException("It was cancelled.", e);
        }
    }
}

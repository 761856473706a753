package dev.groundline.benchmarks.editor;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.Editor;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.shell.WindowDialogs;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The whole editor in a window whose frames can be timed, with a temporary folder. There is one for each process. */
final class TimedEditor implements AutoCloseable {
    final Path folder = Files.createTempDirectory("groundline-editor");
    final FrameTimer frames;
    final Workspace workspace;
    private final Stage stage;

    TimedEditor(int width, int height) throws IOException {
        System.getProperties().putIfAbsent("prism.order", "sw");
        // A pulse then waits for its rendering, so that one interval holds both.
        System.setProperty("quantum.multithreaded", "false");
        Platform.startup(() -> {});
        frames = new FrameTimer();
        stage = FrameTimer.on(Stage::new);
        workspace = FrameTimer.on(() -> {
            Editor editor = new Editor(stage, new EditorHost(List.of(), null, folder), new WindowDialogs(stage));
            editor.workspace().settings().number("window.width", width);
            editor.workspace().settings().number("window.height", height);
            editor.show();
            return editor.workspace();
        });
    }

    /** Saves a scene in the folder, and opens it in place of the last. */
    SceneDocument open(String name, Scene scene) throws IOException {
        Path file = folder.resolve(name + ".scene.json");
        SafeFiles.write(file, DocumentWriter.write(scene));
        return open(file, scene);
    }

    SceneDocument open(Path file, Scene scene) {
        frames.time(() -> {
            workspace.activeProperty().set(null);
            workspace.documents().clear();
        });
        SceneDocument document = new SceneDocument(FilePath.of(file), scene, new ImageFiles());
        frames.time(() -> workspace.add(document));
        return document;
    }

    SceneCanvas canvas() {
        return FrameTimer.on(() -> (SceneCanvas) stage.getScene().lookup(".scene-canvas"));
    }

    /** Whether the canvas, if one shows, has painted all that has happened. Ask on the JavaFX thread. */
    boolean isPainted() {
        return !(stage.getScene().lookup(".scene-canvas") instanceof SceneCanvas canvas)
                || canvas.isCurrent()
                || Boolean.TRUE.equals(Objects.requireNonNull(
                                workspace.commands().get("view.time").checked())
                        .getValue());
    }

    @Override
    public void close() throws IOException {
        Platform.exit();
        try (Stream<Path> files = Files.walk(folder)) {
            files.forEach(file -> file.toFile().deleteOnExit());
        }
    }
}

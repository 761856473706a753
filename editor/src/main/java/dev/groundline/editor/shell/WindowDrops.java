package dev.groundline.editor.shell;

import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.OpenScenes;
import dev.groundline.scene.FilePath;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Opens the scenes that are dropped anywhere on the window, and the pictures that are dropped while none is open. */
final class WindowDrops {
    private WindowDrops() {}

    static void install(Node root, OpenScenes scenes, Consumer<List<FilePath>> open) {
        root.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (!openable(event, scenes).isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        root.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            List<FilePath> files = openable(event, scenes);
            if (!files.isEmpty()) {
                open.accept(files);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    private static List<FilePath> openable(DragEvent event, OpenScenes scenes) {
        boolean fromOutside =
                event.getGestureSource() == null && event.getDragboard().hasFiles();
        List<File> files = fromOutside ? event.getDragboard().getFiles() : List.of();
        return files.stream()
                .map(file -> FilePath.of(file.toPath()))
                .filter(file -> FileType.SCENE.matches(file)
                        || FileType.GAME.matches(file)
                        || (scenes.active().isEmpty() && FileType.IMAGE.matches(file)))
                .toList();
    }
}

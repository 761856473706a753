package dev.groundline.editor.controls;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Lets a node take files that are dragged from the asset browser or the desktop. */
public final class FileDrops {
    private FileDrops() {}

    /** Hands on the located files that are {@code wanted}, where a drop has any. */
    public static void accept(Node node, Predicate<FilePath> wanted, Consumer<List<FilePath>> dropped) {
        accept(node, wanted, dropped, dropped);
    }

    /**
     * For a drop that opens a dialog. On Linux, a drag that began in this window keeps the pointer until the next click
     * there, so a dialog would ignore the mouse. Such files go to {@code offered}, which should ask for that click.
     */
    public static void accept(
            Node node, Predicate<FilePath> wanted, Consumer<List<FilePath>> dropped, Consumer<List<FilePath>> offered) {
        node.setOnDragOver(event -> {
            if (!files(event, wanted).isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
                Widgets.mark(node, "drop", true);
                event.consume();
            }
        });
        node.setOnDragExited(event -> Widgets.mark(node, "drop", false));
        node.setOnDragDropped(event -> {
            List<FilePath> files = files(event, wanted);
            if (!files.isEmpty()) {
                event.setDropCompleted(true);
                event.consume();
                boolean keepsPointer =
                        event.getGestureSource() != null && OperatingSystem.current() == OperatingSystem.LINUX;
                // What follows may ask a question, which must not hold up the system's drag.
                LongWork.runLater(() -> (keepsPointer ? offered : dropped).accept(files));
            }
        });
    }

    private static List<FilePath> files(DragEvent event, Predicate<FilePath> wanted) {
        return event.getDragboard().getFiles().stream()
                .map(file -> FilePath.of(file.toPath()))
                .filter(wanted)
                .toList();
    }
}

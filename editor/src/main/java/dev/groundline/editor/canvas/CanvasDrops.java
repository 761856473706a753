package dev.groundline.editor.canvas;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.ItemAdder;
import dev.groundline.editor.project.PlaneAdder;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Takes files that are dragged onto the canvas, from the asset browser or the desktop. */
final class CanvasDrops {
    private final ToolContext context;
    private final SceneCanvas canvas;
    private @Nullable Point over;

    CanvasDrops(ToolContext context, SceneCanvas canvas) {
        this.context = context;
        this.canvas = canvas;
        canvas.setOnDragOver(this::dragOver);
        canvas.setOnDragExited(event -> hover(null));
        canvas.setOnDragDropped(this::drop);
    }

    /** Says, while files are over the canvas, that they would land on a plane. */
    List<OverlayMark> marks() {
        String plane = over == null ? null : context.selected().targetPlane();
        return over == null || plane == null
                ? List.of()
                : List.of(new OverlayMark.Label(
                        over.plus(0, -context.canvasView().onScreen(24)),
                        "Rides on " + plane,
                        Side.ABOVE,
                        MarkColor.SELECTION));
    }

    private void dragOver(DragEvent event) {
        // Some systems name the files only once they are dropped.
        if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            hover(pointOf(event));
            event.consume();
        }
    }

    private void drop(DragEvent event) {
        List<FilePath> files = event.getDragboard().getFiles().stream()
                .map(File::toPath)
                .map(FilePath::of)
                .toList();
        List<FilePath> placed = files.stream()
                .filter(file -> Stream.of(FileType.IMAGE, FileType.PROP, FileType.CHARACTER)
                        .anyMatch(type -> type.matches(file)))
                .toList();
        List<FilePath> scenes = files.stream().filter(FileType.SCENE::matches).toList();
        if (!placed.isEmpty()) {
            add(placed, pointOf(event));
            context.workspace().tools().active().set(ToolChoice.SELECT.id());
            canvas.getParent().requestFocus();
        } else if (scenes.isEmpty()) {
            context.say("Drop a picture, a .prop.json, a .character.json or a scene");
        }
        LongWork.runLater(() -> scenes.forEach(context.workspace().openRequests()::send));
        hover(null);
        event.setDropCompleted(!placed.isEmpty() || !scenes.isEmpty());
        event.consume();
    }

    private void add(List<FilePath> files, Point at) {
        String plane = context.selected().targetPlane();
        Runnable place = () -> ItemAdder.place(context.workspace().jobs(), context.document(), files, at, plane);
        if (plane == null && files.size() > 1 && files.stream().allMatch(FileType.IMAGE::matches)) {
            new PlaneAdder(context.workspace(), context.document()).addOr(files, place);
        } else {
            place.run();
        }
    }

    private void hover(@Nullable Point point) {
        over = point;
        canvas.invalidate();
    }

    private Point pointOf(DragEvent event) {
        return canvas.transform().toScene(new Point(event.getX(), event.getY()));
    }
}

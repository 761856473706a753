package dev.groundline.editor.viewport;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Ids;
import dev.groundline.editor.edit.Placing;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Point;
import dev.groundline.world.Assets;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Takes files that are dragged onto the canvas, from the asset browser or the desktop. */
public final class Drops {
    /** Between files that are dropped together, in scene pixels. */
    private static final double STAGGER = 24;

    private final ToolContext context;
    private final SceneCanvas canvas;
    private @Nullable Point over;

    Drops(ToolContext context, SceneCanvas canvas) {
        this.context = context;
        this.canvas = canvas;
        canvas.setOnDragOver(this::dragOver);
        canvas.setOnDragExited(event -> hover(null));
        canvas.setOnDragDropped(this::drop);
    }

    /**
     * Adds pictures, prop templates and characters round a point of the scene, as one undoable step, once their art has
     * been read.
     *
     * @param plane a plane for the props to ride on
     */
    public static void place(
            Jobs jobs, SceneDocument document, List<FilePath> files, Point at, @Nullable String plane) {
        FilePath sceneFile = document.file();
        Assets assets = document.assets();
        String subject = files.size() == 1 ? files.get(0).fileName() : files.size() + " files";
        jobs.start(
                "Adding " + subject,
                progress -> prepare(files, sceneFile, assets, progress),
                prepared -> add(document, files, prepared, at, plane));
    }

    private static List<Record> prepare(List<FilePath> files, FilePath sceneFile, Assets assets, Progress progress)
            throws IOException {
        List<Record> prepared = new ArrayList<>();
        for (FilePath file : files) {
            progress.step(prepared.size(), files.size(), file.fileName());
            prepared.add(Placing.prepare(file, sceneFile, assets));
        }
        return prepared;
    }

    private static void add(
            SceneDocument document, List<FilePath> files, List<Record> prepared, Point at, @Nullable String plane) {
        Ids ids = new Ids(document.committed().scene());
        List<Identified> items = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            String id = ids.next(Ids.stemOf(files.get(i)));
            items.add(Placing.place(
                    prepared.get(i),
                    id,
                    at.plus(i * STAGGER, i * STAGGER),
                    document.levelKey(),
                    plane,
                    document.world()));
        }
        Selection added = Selection.of(items.stream().map(Ref::of).toList());
        List<Record> records = items.stream().map(Record.class::cast).toList();
        document.apply("Add " + added.describe(), scene -> Edits.addAll(scene, records));
        document.select(added);
    }

    /** Says, while files are over the canvas, that they would land on a plane. */
    List<Mark> marks() {
        String plane = over == null ? null : context.selected().targetPlane();
        return over == null || plane == null
                ? List.of()
                : List.of(new Mark.Label(
                        over.plus(0, -context.sight().onScreen(24)),
                        "Rides on " + plane,
                        Mark.Label.Side.ABOVE,
                        Ink.SELECTION));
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
            place(
                    context.workspace().jobs(),
                    context.document(),
                    placed,
                    pointOf(event),
                    context.selected().targetPlane());
            context.workspace().tools().active().set(ToolChoice.SELECT.id());
            canvas.getParent().requestFocus();
        } else if (scenes.isEmpty()) {
            context.say("Drop a picture, a .prop.json, a .character.json or a scene");
        }
        Platform.runLater(() -> scenes.forEach(context.workspace().openRequests()::send));
        hover(null);
        event.setDropCompleted(!placed.isEmpty() || !scenes.isEmpty());
        event.consume();
    }

    private void hover(@Nullable Point point) {
        over = point;
        canvas.invalidate();
    }

    private Point pointOf(DragEvent event) {
        return canvas.lens().toScene(new Point(event.getX(), event.getY()));
    }
}

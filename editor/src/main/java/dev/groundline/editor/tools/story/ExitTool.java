package dev.groundline.editor.tools.story;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ExitEdits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Draws a door, asks where it leads, and joins the two scenes both ways as one step. */
public final class ExitTool extends PolygonTool {
    private static final String QUESTION = "Choose the scene that it leads to";

    private final StoryHandles handles;
    private final Workspace workspace;
    private final SceneDocument document;

    public ExitTool(ToolContext context) {
        super(context, MarkColor.STORY, Drag.RECTANGLE);
        this.handles = new StoryHandles(context);
        this.workspace = context.workspace();
        this.document = context.document();
    }

    @Override
    protected String firstHint() {
        return "Drag a rectangle round a door, or click its corners, then choose the scene that it leads to";
    }

    @Override
    protected void showHandles(Overlay overlay) {
        handles.showAll(overlay);
        handles.showSelected(overlay);
    }

    @Override
    protected void finish(List<Point> door) {
        ProjectFiles files = workspace.project().glanceAround(document);
        workspace.jobs().start("Looking for scenes", progress -> otherScenes(files), scenes -> ask(door, scenes));
    }

    /** The nearest folders come first. */
    private static List<FilePath> otherScenes(ProjectFiles files) {
        return files.all(List.of()).keySet().stream()
                .filter(file -> FileType.SCENE.matches(file) && !file.equals(files.home()))
                .sorted(Comparator.comparingInt((FilePath file) ->
                                file.relativeTo(files.home()).toPath().getNameCount())
                        .thenComparing(FilePath::value))
                .toList();
    }

    private void ask(List<Point> door, List<FilePath> scenes) {
        List<PickerOption> options = new ArrayList<>();
        for (FilePath scene : scenes) {
            String folder = new FilePath(".").from(scene).fileName();
            options.add(new PickerOption(scene.stem(), folder, () -> null, () -> joinLater(door, scene)));
        }
        options.add(new PickerOption("Browse…", () -> workspace
                .dialogs()
                .chooseFile(
                        QUESTION,
                        FileType.SCENE,
                        new FilePath(".").from(document.file()).toPath())
                .ifPresent(file -> joinLater(door, FilePath.of(file)))));
        SearchPicker.open(Widgets.mainWindow().getScene().getRoot(), QUESTION, options, typed -> null)
                .highlight(0);
    }

    /** The list must have closed before the window waits. */
    private void joinLater(List<Point> door, FilePath other) {
        LongWork.runLater(() -> join(door, other));
    }

    private void join(List<Point> door, FilePath other) {
        if (other.equals(document.file())) {
            context.say("An exit leads to another scene. The Link tool joins two places in this one.");
            return;
        }
        ProjectFiles files = workspace.project().glanceAround(document);
        Assets assets = document.assets().withDocumentsFrom(LinkedFiles.over(files.inMemory()));
        Scene before = document.committed().scene();
        String level = document.levelKey();
        workspace
                .dialogs()
                .waitFor("Joining " + other.fileName(), () -> files.read(other)
                        .filter(Scene.class::isInstance)
                        .map(scene -> ExitEdits.join(
                                new World(files.home(), before, assets),
                                door,
                                level,
                                new World(other, (Scene) scene, assets))))
                .ifPresent(rewrite -> apply(rewrite, other));
    }

    private void apply(Optional<Rewrite> rewrite, FilePath other) {
        if (rewrite.isEmpty()) {
            workspace
                    .dialogs()
                    .error(
                            "Cannot add an exit to " + other.fileName(),
                            "It cannot be read as a scene. Open it to see why, and to mend it.");
            return;
        }
        workspace.project().apply("Add exit to " + other.stem(), rewrite.get(), document);
        List<Hotspot> hotspots = document.scene().hotspots();
        document.select(ItemRef.of(hotspots.get(hotspots.size() - 1)));
        boolean isOpen = !workspace.project().tabsAmong(Set.of(other)).isEmpty();
        context.say("Joined both ways. " + (isOpen ? "Go to " : "Save, then open ") + other.stem()
                + " to move its entry or exit.");
    }
}

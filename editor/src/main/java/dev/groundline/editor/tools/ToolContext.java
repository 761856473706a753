package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Scene;
import dev.groundline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tools of one scene share: its document, the pointer, and one helper for each job that several have. */
public final class ToolContext {
    private final Workspace workspace;
    private final SceneDocument document;
    private final ToolOptions options;
    private final CanvasView canvasView;
    private final EditableItems reach;
    private final ToolSelection selected;
    private final ToolEdits editing;
    private final Snapping snapping;
    private final ScenePicker picker;
    private final ItemShapes shapes;
    private final StandIns standIns;
    private final PropUpdates props;
    private final Memo<SelectionExtent> selectionExtent = new Memo<>();
    private @Nullable PointerState pointer;
    private boolean busy;

    public ToolContext(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        this.options = ToolOptions.in(workspace.settings());
        this.canvasView = new CanvasView(document);
        this.reach = new EditableItems(document);
        this.selected = new ToolSelection(document, reach);
        this.editing = new ToolEdits(this);
        this.snapping = new Snapping(this);
        this.picker = new ScenePicker(document);
        this.shapes = new ItemShapes(document.world(), canvasView::attention);
        this.standIns = new StandIns(document, workspace.settings().folder());
        this.props = new PropUpdates();
    }

    public Workspace workspace() {
        return workspace;
    }

    public SceneDocument document() {
        return document;
    }

    /** It is kept between frames, since a selection may hold every prop of a large scene. */
    public SelectionExtent selectionExtent() {
        List<Object> inputs = List.of(
                document.selection(),
                document.revisionProperty().get(),
                shapes.cameraFrame(),
                world().ticks(),
                document.viewState().locked().get());
        return selectionExtent.get(inputs, () -> SelectionExtent.of(this));
    }

    public ToolOptions options() {
        return options;
    }

    public CanvasView canvasView() {
        return canvasView;
    }

    public EditableItems reach() {
        return reach;
    }

    public ToolSelection selected() {
        return selected;
    }

    public ToolEdits editing() {
        return editing;
    }

    public Snapping snapping() {
        return snapping;
    }

    public ScenePicker picker() {
        return picker;
    }

    public ItemShapes shapes() {
        return shapes;
    }

    public StandIns standIns() {
        return standIns;
    }

    public PropUpdates props() {
        return props;
    }

    /** The scene as it is shown, which during a gesture is the candidate. */
    public Scene scene() {
        return document.scene();
    }

    public World world() {
        return document.world();
    }

    /** Null while the pointer is not over the canvas. */
    public @Nullable PointerState pointer() {
        return pointer;
    }

    /** Whether a gesture is under way. */
    public boolean isBusy() {
        return busy;
    }

    public void say(String message) {
        workspace.status().say(message);
    }

    void setPointer(@Nullable PointerState now) {
        pointer = now;
        if (busy && now != null) {
            canvasView.touch(now.at());
        }
    }

    void setBusy(boolean now) {
        busy = now;
        setPointer(pointer);
    }
}

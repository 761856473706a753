package dev.groundline.editor.tool;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Scene;
import dev.groundline.world.World;
import org.jspecify.annotations.Nullable;

/** What the tools of one scene share: its document, the pointer, and one helper for each job that several have. */
public final class ToolContext {
    private final Workspace workspace;
    private final SceneDocument document;
    private final ToolOptions options;
    private final Sight sight;
    private final Reach reach;
    private final Selected selected;
    private final Editing editing;
    private final Snapping snapping;
    private final Picker picker;
    private final ItemShapes shapes;
    private final StandIns standIns;
    private final PropUpdates props;
    private @Nullable Pointer pointer;
    private boolean busy;

    public ToolContext(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        this.options = ToolOptions.in(workspace.settings());
        this.sight = new Sight(document);
        this.reach = new Reach(document);
        this.selected = new Selected(document, reach);
        this.editing = new Editing(this);
        this.snapping = new Snapping(this);
        this.picker = new Picker(document);
        this.shapes = new ItemShapes(document.world(), sight::attention);
        this.standIns = new StandIns(document, workspace.settings().folder());
        this.props = new PropUpdates();
    }

    public Workspace workspace() {
        return workspace;
    }

    public SceneDocument document() {
        return document;
    }

    public ToolOptions options() {
        return options;
    }

    public Sight sight() {
        return sight;
    }

    public Reach reach() {
        return reach;
    }

    public Selected selected() {
        return selected;
    }

    public Editing editing() {
        return editing;
    }

    public Snapping snapping() {
        return snapping;
    }

    public Picker picker() {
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
    public @Nullable Pointer pointer() {
        return pointer;
    }

    /** Whether a gesture is under way. */
    public boolean isBusy() {
        return busy;
    }

    public void say(String message) {
        workspace.status().say(message);
    }

    void setPointer(@Nullable Pointer now) {
        pointer = now;
        if (busy && now != null) {
            sight.touch(now.at());
        }
    }

    void setBusy(boolean now) {
        busy = now;
        setPointer(pointer);
    }
}

package dev.groundline.editor.tool;

import dev.groundline.editor.document.Marks;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Link;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** What the tools of one scene share: its document, the pointer and the zoom, and the usual ways to edit. */
public final class ToolContext {
    private final Workspace workspace;
    private final SceneDocument document;
    private final ToolOptions options;
    private final Snapping snapping;
    private final Picker picker;
    private final ItemShapes shapes;
    private final StandIns standIns;
    private final PropUpdates props = new PropUpdates();
    private double zoom = 1;
    private Bounds visible;
    private @Nullable Pointer pointer;
    private @Nullable Point lastTouched;
    private boolean busy;

    public ToolContext(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        this.options = ToolOptions.in(workspace.settings());
        this.snapping = new Snapping(this);
        this.picker = new Picker(document);
        this.shapes = new ItemShapes(document.world(), this::attention);
        this.standIns = new StandIns(document, workspace.settings().folder());
        this.visible = extent();
    }

    public Workspace workspace() {
        return workspace;
    }

    public SceneDocument document() {
        return document;
    }

    /** The scene as it is shown, which during a gesture is the candidate. */
    public Scene scene() {
        return document.scene();
    }

    public World world() {
        return document.world();
    }

    public ToolOptions options() {
        return options;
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

    public PropUpdates props() {
        return props;
    }

    public StandIns standIns() {
        return standIns;
    }

    /** Takes note of what the canvas shows, and of the screen pixels that one scene pixel covers. */
    public void look(Bounds area, double newZoom) {
        visible = area;
        zoom = newZoom;
    }

    /** A length on screen, in scene pixels. */
    public double onScreen(double screenPixels) {
        return screenPixels / zoom;
    }

    /** The scene's own rectangle. */
    public Bounds extent() {
        return new Bounds(0, 0, scene().extent().width(), scene().extent().height());
    }

    /** The part of the scene's rectangle that the canvas shows, which may have no area. */
    public Bounds visibleExtent() {
        return Bounds.of(extent().corners().stream().map(this::inView).toList());
    }

    /** The point in view that is nearest to this one. */
    public Point inView(Point point) {
        return new Point(
                Pixels.clamp(point.x(), visible.left(), visible.right()),
                Pixels.clamp(point.y(), visible.top(), visible.bottom()));
    }

    /** Null while the pointer is not over the canvas. */
    public @Nullable Pointer pointer() {
        return pointer;
    }

    /** Whether a gesture is under way. */
    public boolean isBusy() {
        return busy;
    }

    /** Where the user last worked, if that is in view. Of a thing that repeats, the copy there gets the handles. */
    public Point attention() {
        return lastTouched != null && inView(lastTouched).equals(lastTouched)
                ? lastTouched
                : visibleExtent().centre();
    }

    /** The index of the active level. */
    public int level() {
        return scene().levelIndex(document.viewState().levelProperty().get());
    }

    public String levelId(int index) {
        return scene().allLevels().get(index).id();
    }

    /** A level's id, or null in a scene that has no other to tell it from. */
    public @Nullable String levelName(int index) {
        return scene().levels().size() > 1 ? levelId(index) : null;
    }

    /** Whether an item with this {@code level} key is to be marked: not hidden, and on a level that can be worked on. */
    public boolean isShown(Identified item, @Nullable String levelKey) {
        return !isMarked(document.viewState().hidden(), Ref.of(item)) && isShown(scene().levelIndex(levelKey));
    }

    public boolean isShown(Link link) {
        return isShown(link, link.from().level()) || isShown(link, link.to().level());
    }

    public boolean isShown(Hotspot hotspot) {
        PlacedProp prop = hotspot.prop() == null ? null : world().prop(hotspot.prop());
        int level = hotspot.levelIn(scene(), prop == null ? null : prop.keys());
        return !isMarked(document.viewState().hidden(), Ref.of(hotspot)) && (level < 0 || isShown(level));
    }

    /** Whether a level can be worked on: it is the active one, or is always visible. */
    public boolean isShown(int level) {
        return level == level() || scene().allLevels().get(level).alwaysVisible();
    }

    /** Whether more than about this many props are in view, judged without visiting them. */
    public boolean isCrowded(int most) {
        Bounds seen = visibleExtent();
        return crowding() * seen.width() * seen.height() > most;
    }

    /** The props for each square pixel of the scene. */
    public double crowding() {
        return scene().props().size() / (extent().width() * extent().height());
    }

    /** The props of the action layers that are in view; none where there are more than about {@code most}. */
    public List<PlacedProp> propsInView(int most) {
        return isCrowded(most) ? List.of() : world().propsIn(visible);
    }

    /** The plane that a new prop is to ride on: the selected one, or that of the selected prop. */
    public @Nullable String targetPlane() {
        return selected(Plane.class)
                .map(Plane::id)
                .or(() -> editableProp().map(prop -> prop.keys().plane()))
                .orElse(null);
    }

    /** Whether an item is neither locked nor hidden. */
    public boolean isEditable(Ref ref) {
        return !isMarked(document.viewState().locked(), ref)
                && !isMarked(document.viewState().hidden(), ref);
    }

    /** The selection, less what is locked or hidden. */
    public Selection editableSelection() {
        return Selection.of(
                document.selection().refs().stream().filter(this::isEditable).toList());
    }

    public boolean isOnlySelected(Identified item) {
        return document.selection().size() == 1 && document.selection().contains(Ref.of(item));
    }

    /** The selected item, where there is exactly one and it is of this type. */
    public <T> Optional<T> selected(Class<T> type) {
        return document.selection()
                .single()
                .filter(ref -> ref.kind().type() == type)
                .flatMap(ref -> ref.find(scene(), type));
    }

    /** As {@link #selected}, unless the item is locked or hidden. */
    public <T extends Identified> Optional<T> editable(Class<T> type) {
        return selected(type).filter(item -> isEditable(Ref.of(item)));
    }

    /** The one selected prop as the world has placed it, unless it is locked or hidden. */
    public Optional<PlacedProp> editableProp() {
        return document.selection()
                .single()
                .filter(ref -> ref.kind() == Kind.PROP && isEditable(ref))
                .map(ref -> world().prop(ref.id()));
    }

    public void say(String message) {
        workspace.status().say(message);
    }

    /** Adds an item as one undoable step, and selects it. */
    public <T extends Record & Identified> void add(T item) {
        document.apply("Add " + item.id(), scene -> Edits.add(scene, item));
        document.select(Ref.of(item));
    }

    public Gesture edit(String label, BiFunction<Scene, Pointer, Scene> candidate) {
        return new EditGesture(document, label, candidate);
    }

    /** Drags a point that starts at {@code from}, wherever on its handle it was taken. */
    public Function<Pointer, Gesture> dragPoint(String label, Point from, BiFunction<Scene, Point, Scene> moved) {
        return press ->
                edit(label, (scene, now) -> moved.apply(scene, snapping.point(from.plus(now.travelFrom(press)), now)));
    }

    /** Drags a level line that starts at the height {@code from}. */
    public Function<Pointer, Gesture> dragHeight(String label, double from, BiFunction<Scene, Double, Scene> moved) {
        return press -> edit(
                label,
                (scene, now) -> moved.apply(
                        scene, snapping.height(from + now.at().y() - press.at().y(), now)));
    }

    /** Shows a mark by which an item is selected and moved. A locked item's mark is only seen. */
    public void offer(Overlay overlay, Identified item, Mark mark) {
        Ref ref = Ref.of(item);
        if (isEditable(ref)) {
            String hint = "Click to select " + item.id() + " · drag to move it";
            overlay.add(new Handle(mark, Cursor.MOVE, hint, press -> new MoveGesture(this, ref, press)));
        } else {
            overlay.add(mark);
        }
    }

    Overlay newOverlay() {
        return new Overlay(zoom, visible);
    }

    void setPointer(@Nullable Pointer now) {
        pointer = now;
        lastTouched = busy && now != null ? now.at() : lastTouched;
    }

    void setBusy(boolean now) {
        busy = now;
        setPointer(pointer);
    }

    /** Levels and bands are never marked, though a walk area that is may well be called "ground" too. */
    private static boolean isMarked(Marks marks, Ref ref) {
        return ref.kind() != Kind.LEVEL && ref.kind() != Kind.BAND && marks.contains(ref.id());
    }
}

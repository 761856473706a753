package dev.groundline.editor.viewport;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.ToolDriver;
import dev.groundline.editor.tool.landscape.CameraHandle;
import dev.groundline.editor.tool.overlay.GridLines;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.viewport.surface.ArtLayer;
import dev.groundline.editor.viewport.surface.FrameRequests;
import dev.groundline.editor.viewport.surface.Lens;
import dev.groundline.editor.viewport.surface.MarkLayer;
import dev.groundline.editor.workspace.Status;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.Observable;
import javafx.geometry.Point2D;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** One open scene on the canvas: its art, the marks of the tool in hand, and the minimap. */
public final class SceneCanvas extends Pane {
    private final ToolContext context;
    private final Navigator navigator = new Navigator();
    private final CanvasInput input = new CanvasInput(navigator, this::driver);
    private final FrameRequests frames = new FrameRequests(this::refresh);
    private final MarkLayer marks = new MarkLayer();
    private final ArtLayer art;
    private final Damage damage;
    private final Minimap minimap;
    private final Drops drops;
    private final Playback playback;
    private ToolDriver driver;
    private @Nullable Subscription watching;
    private List<Mark> shown = List.of();
    private boolean current;

    /** The scene as it was before an edit that has not been painted yet. */
    private @Nullable Scene beforeEdit;

    public SceneCanvas(Workspace workspace, SceneDocument document) {
        context = new ToolContext(workspace, document);
        ScenePainter painter = new ScenePainter(context);
        art = new ArtLayer(painter::paint, context.sight()::crowding);
        damage = new Damage(context);
        minimap = new Minimap(context, navigator, painter, this::invalidate);
        drops = new Drops(context, this);
        playback = new Playback(context, this::invalidate);
        driver = newDriver();
        getStyleClass().add("scene-canvas");
        getChildren().addAll(art, marks, minimap);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        addEventHandler(MouseEvent.ANY, event -> handle(event, () -> input.mouse(event)));
        addEventHandler(ScrollEvent.ANY, event -> handle(event, () -> input.scroll(event)));
        setOnZoom(this::pinch);
    }

    /** Starts following the document and the user's choices, until {@link #sleep}. */
    void wake() {
        SceneDocument document = context.document();
        List<Observable> sources = new ArrayList<>(context.options().shown());
        sources.addAll(List.of(
                document.revisionProperty(),
                document.selectionProperty(),
                document.viewState().locked().property(),
                document.problemsProperty(),
                context.workspace().tools().assets(),
                context.workspace().tools().tileKind(),
                navigator.lensProperty(),
                widthProperty(),
                heightProperty()));
        Subscription reactions = Subscription.combine(
                context.workspace().tools().active().subscribe(id -> changeTool()),
                sceneProperty()
                        .flatMap(scene -> scene.windowProperty())
                        .flatMap(Window::renderScaleXProperty)
                        .subscribe(scale -> invalidate()),
                // A gesture builds on the version that it began in, and would wipe out a reload that came meanwhile.
                document.committedProperty().subscribe((before, now) -> driver.cancel()),
                document.selectionProperty().subscribe((before, now) -> navigator.hold()),
                document.committedProperty().subscribe((before, now) -> beforeEdit = before.scene()),
                document.selectionProperty().subscribe((before, now) -> revealIfNew(now)));
        watching = sources.stream()
                .map(source -> source.subscribe(this::invalidate))
                .reduce(reactions, Subscription::and);
        invalidate();
    }

    /** Stops following, and lets go of the painted art. The pan, the zoom and the stand-in are kept. */
    void sleep() {
        if (watching != null) {
            watching.unsubscribe();
            watching = null;
        }
        driver.cancel();
        playback.stop();
        frames.stop();
        art.clear();
    }

    /** Whether all that has happened so far has been painted. */
    public boolean isCurrent() {
        return current;
    }

    /** What is drawn over the art. */
    public List<Mark> marks() {
        return shown;
    }

    public Lens lens() {
        return navigator.lens();
    }

    /** Where a point of the scene is on the screen. */
    public Point2D screenPointOf(Point point) {
        Point local = lens().toScreen(point);
        return localToScreen(local.x(), local.y());
    }

    /** Zooms, and brings a point of the scene to the middle. */
    public void lookAt(Point point, double zoom) {
        measure();
        navigator.zoomTo(zoom, navigator.screen().centre());
        navigator.centreOn(point);
    }

    /** Paints what has changed. It runs by itself on the frame after any change. */
    public void refresh() {
        current = true;
        beforeEdit = null;
        measure();
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        CameraHandle.hold(context.world(), context.world().camera().toScene(0, 0));
        shown = new ArrayList<>(commonMarks());
        shown.addAll(driver.marks());
        shown.addAll(drops.marks());
        marks.show(shown, lens(), navigator.visible(), navigator.displayScale());
        damage.reportTo(art, minimap.art());
        boolean painted = art.show(lens(), navigator.visible(), navigator.displayScale());
        if (!minimap.refresh(painted && !context.isBusy() && !playback.isRunning()) || !painted) {
            invalidate();
        }
        setCursor(input.cursor());
        report(context.workspace().status());
    }

    /** A canvas that has been moved paints at once, or its art would be seen to jump for a frame. */
    @Override
    protected void layoutChildren() {
        Point2D corner = localToScene(0, 0);
        Lens before = lens();
        navigator.placeAt(new Point(corner.getX(), corner.getY()));
        if (watching != null && !lens().equals(before)) {
            refresh();
        }
    }

    ToolContext context() {
        return context;
    }

    Navigator navigator() {
        return navigator;
    }

    CanvasInput input() {
        return input;
    }

    Playback playback() {
        return playback;
    }

    void key(KeyEvent event) {
        if (input.key(event) || Nudges.apply(context, event) || backOut(event)) {
            event.consume();
        }
        invalidate();
    }

    void invalidate() {
        current = false;
        if (watching != null) {
            frames.request();
        }
    }

    /** What a command adds is put in the camera's view, which need not be the canvas's. */
    private void revealIfNew(Selection selection) {
        Scene before = beforeEdit;
        selection
                .single()
                .filter(ref -> before != null
                        && ref.kind().items(before).size()
                                < ref.kind().items(context.scene()).size())
                .map(context.shapes()::boundsOf)
                .ifPresent(navigator::reveal);
    }

    /** An Escape that the tool has no use for drops the selection, and after that the tool. */
    private boolean backOut(KeyEvent event) {
        if (event.getEventType() != KeyEvent.KEY_PRESSED || event.getCode() != KeyCode.ESCAPE) {
            return false;
        }
        if (context.document().selection().isEmpty()) {
            context.workspace().tools().active().set(ToolChoice.SELECT.id());
        }
        context.document().select(Selection.NONE);
        return true;
    }

    private void handle(InputEvent event, Runnable work) {
        if (event.getTarget().equals(this)) {
            measure();
            work.run();
            invalidate();
        }
    }

    private void pinch(ZoomEvent event) {
        input.zoomBy(event.getZoomFactor(), new Point(event.getX(), event.getY()));
    }

    private void measure() {
        Window window = getScene() == null ? null : getScene().getWindow();
        navigator.measure(
                getWidth(),
                getHeight(),
                window == null ? 1 : window.getRenderScaleX(),
                context.sight().extent(),
                context.shapes().cameraFrame());
        context.sight().look(navigator.visible(), lens().zoom());
    }

    /** What is shown whichever tool is in hand. */
    private List<Mark> commonMarks() {
        Overlay overlay = new Overlay(lens().zoom(), navigator.visible());
        if (context.options().grid().get()) {
            int side = (int) context.snapping().gridSize();
            GridLines.show(overlay, context.sight().extent(), new Size(side, side));
        }
        if (context.scene().levels().size() > 1) {
            Point corner =
                    new Point(overlay.visible().right(), overlay.visible().top());
            overlay.add(new Mark.Label(
                    corner,
                    "Level: " + context.reach().levelId(context.reach().level()),
                    Mark.Label.Side.BELOW_LEFT,
                    Ink.ROUTE));
        }
        return overlay.marks(null);
    }

    private void report(Status status) {
        Pointer pointer = context.pointer();
        status.hint().set(driver.hint());
        status.pointer()
                .set(
                        pointer == null
                                ? ""
                                : (long) Math.floor(pointer.at().x()) + ", "
                                        + (long) Math.floor(pointer.at().y()));
    }

    private ToolDriver driver() {
        return driver;
    }

    private void changeTool() {
        driver.cancel();
        driver = newDriver();
        invalidate();
    }

    private ToolDriver newDriver() {
        return new ToolDriver(
                context,
                ToolChoice.of(context.workspace().tools().active().get())
                        .maker()
                        .apply(context));
    }
}

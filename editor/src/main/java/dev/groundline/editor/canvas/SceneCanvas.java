package dev.groundline.editor.canvas;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.ViewState;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.tools.GridLines;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.landscape.CameraHandle;
import dev.groundline.editor.workspace.Status;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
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
    private final CanvasNavigator navigator = new CanvasNavigator();
    private final FrameRequests frames = new FrameRequests(this::refresh);
    private final MarkLayer marks = new MarkLayer();
    private final ArtLayer art;
    private final DirtyRegions dirtyRegions;
    private final Minimap minimap;
    private final CanvasDrops drops;
    private final TimeControls time;
    private final ActiveTool tool;
    private final CanvasInput input;
    private @Nullable Subscription watching;
    private List<OverlayMark> shown = List.of();
    private boolean current;
    private boolean measuring;

    /** That of the version last shown. When a scene grows at its left or top, or that is undone, nothing seems to move. */
    private Point origin;

    /** The scene as it was before an edit that has not been painted yet. */
    private @Nullable Scene beforeEdit;

    public SceneCanvas(Workspace workspace, SceneDocument document) {
        context = new ToolContext(workspace, document);
        origin = document.history().current().origin();
        ScenePainter painter = new ScenePainter(context);
        art = new ArtLayer(painter::paint, context.canvasView()::crowding);
        dirtyRegions = new DirtyRegions(context);
        minimap = new Minimap(context, navigator, painter, this::invalidate);
        drops = new CanvasDrops(context, this);
        time = new TimeControls(context, this::invalidate);
        tool = new ActiveTool(context);
        input = new CanvasInput(navigator, tool::driver);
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
        sources.addAll(context.workspace().tools().tiles().shown());
        sources.addAll(List.of(
                document.revisionProperty(),
                document.selectionProperty(),
                document.viewState().locked().property(),
                document.problemsProperty(),
                context.workspace().tools().assets(),
                navigator.transformProperty(),
                widthProperty(),
                heightProperty()));
        Subscription reactions = Subscription.combine(
                tool.follow(this::invalidate),
                sceneProperty()
                        .flatMap(scene -> scene.windowProperty())
                        .flatMap(Window::renderScaleXProperty)
                        .subscribe(scale -> invalidate()),
                document.selectionProperty().subscribe((before, now) -> navigator.hold()),
                document.selectionProperty().subscribe((before, now) -> measureLargeSelection()),
                document.revisionProperty().subscribe((before, now) -> measureLargeSelection()),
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
        tool.driver().cancel();
        time.stop();
        frames.stop();
        art.clear();
    }

    /** Whether all that has happened so far has been painted. */
    public boolean isCurrent() {
        return current;
    }

    /** What is drawn over the art. */
    public List<OverlayMark> marks() {
        return shown;
    }

    public CanvasTransform transform() {
        return navigator.transform();
    }

    /** Where a point of the scene is on the screen. */
    public Point2D screenPointOf(Point point) {
        Point local = transform().toScreen(point);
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
        if (LongWork.isUnderWay() || measuring) {
            // The world may be part of the way through the edit, and a gesture may be in another thread's hands.
            setCursor(Cursor.WAIT);
            invalidate();
            return;
        }
        current = true;
        beforeEdit = null;
        measure();
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        CameraHandle.hold(context.world(), context.world().camera().toScene(0, 0));
        shown = new ArrayList<>(commonMarks());
        shown.addAll(tool.driver().marks());
        shown.addAll(drops.marks());
        marks.show(shown, transform(), navigator.visible(), navigator.displayScale());
        dirtyRegions.reportTo(art, minimap.art());
        FrameBudget budget = new FrameBudget();
        boolean painted = art.show(transform(), navigator.visible(), navigator.displayScale(), budget);
        if (!minimap.refresh(budget, painted && !context.isBusy() && !time.isRunning()) || !painted) {
            invalidate();
        }
        setCursor(input.cursor());
        report(context.workspace().status());
    }

    /** A canvas that has been moved paints at once, or its art would be seen to jump for a frame. */
    @Override
    protected void layoutChildren() {
        Point2D corner = localToScene(0, 0);
        CanvasTransform before = transform();
        navigator.placeAt(new Point(corner.getX(), corner.getY()));
        if (watching != null && !transform().equals(before)) {
            refresh();
        }
    }

    ToolContext context() {
        return context;
    }

    CanvasNavigator navigator() {
        return navigator;
    }

    CanvasInput input() {
        return input;
    }

    TimeControls time() {
        return time;
    }

    void key(KeyEvent event) {
        if (input.key(event) || NudgeKeys.apply(context, event) || backOut(event)) {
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

    /** Finds on another thread where very many selected items lie, before the frame that needs it. */
    private void measureLargeSelection() {
        if (!measuring && context.document().selection().size() > LongWork.FEW_ITEMS) {
            measuring = true;
            Platform.runLater(() -> LongWork.beforeInput(() -> {
                measuring = false;
                LongWork.compute(context.document().selection().size(), context::selectionExtent);
            }));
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
            if (context.document().isInGesture()) {
                navigator.hold();
            }

            invalidate();
        }
    }

    private void pinch(ZoomEvent event) {
        input.zoomBy(event.getZoomFactor(), new Point(event.getX(), event.getY()));
    }

    private void measure() {
        Point now = context.document().history().current().origin();
        if (!now.equals(origin)) {
            navigator.panBy(transform().toScreen(origin).minus(transform().toScreen(now)));
            origin = now;
        }
        Window window = getScene() == null ? null : getScene().getWindow();
        navigator.measure(
                getWidth(),
                getHeight(),
                window == null ? 1 : window.getRenderScaleX(),
                context.canvasView().extent(),
                context.shapes().cameraFrame());
        context.canvasView().look(navigator.visible(), transform().zoom());
    }

    /** What is shown whichever tool is in hand. */
    private List<OverlayMark> commonMarks() {
        Overlay overlay = new Overlay(transform().zoom(), navigator.visible());
        if (context.options().grid().get()) {
            int side = (int) context.snapping().gridSize();
            GridProjection grid = GridProjection.square(new Size(side, side));
            GridLines.show(overlay, grid, context.canvasView().extent());
        }
        if (context.scene().levels().size() > 1) {
            Point corner =
                    new Point(overlay.visible().right(), overlay.visible().top());
            overlay.add(new OverlayMark.Label(
                    corner,
                    "Level: " + context.reach().levelId(context.reach().level()),
                    Side.BELOW_LEFT,
                    MarkColor.ROUTE));
        }
        ViewState view = context.document().viewState();
        if (view.unlitProperty().get() || view.trialMoodProperty().get() != null) {
            Point corner = new Point(overlay.visible().left(), overlay.visible().bottom());
            String text =
                    view.unlitProperty().get() ? "Unlit · N brings the light back" : "Trying a blend of two moods";
            overlay.add(new OverlayMark.Label(corner, text, Side.ABOVE_RIGHT, MarkColor.LIGHT));
        }
        return overlay.marks(null);
    }

    private void report(Status status) {
        PointerState pointer = context.pointer();
        status.hint().set(tool.driver().hint());
        status.pointer()
                .set(
                        pointer == null
                                ? ""
                                : (long) Math.floor(pointer.at().x()) + ", "
                                        + (long) Math.floor(pointer.at().y()));
    }
}

package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.canvas.CanvasTransform;
import dev.groundline.editor.canvas.MarkLayer;
import dev.groundline.editor.canvas.RectMath;
import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.editor.controls.ScrollBox;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.GridLines;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.workspace.Status;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A sheet that scrolls and zooms, with the marks of a {@link SheetTool} over it. Only what is in view is painted. */
final class SheetPane {
    /** The sides between which a fitted slot is kept, in screen pixels. */
    private static final double LEAST_FITTED_SLOT = 16;

    private static final double GREATEST_FITTED_SLOT = 64;

    /** A grid of slots smaller than this on screen would hide the art. */
    private static final double LEAST_GRID_GAP = 20;

    private final PixelTiles art = new PixelTiles();
    private final MarkLayer marks = new MarkLayer();
    private final Pane paper = Widgets.styled(new Pane(art, marks), "sheet-paper");
    private final ScrollBox scroller = new ScrollBox(paper, this::draw);
    private final Status status;
    private final BiFunction<SheetSlots, PointerState, Gesture> pressed;

    /** By sheet. One that the user has not zoomed is fitted to the panel. */
    private final Map<String, Double> zooms = new HashMap<>();

    private @Nullable SheetSlots slots;
    private SheetTool tool;
    private @Nullable Gesture gesture;
    private @Nullable Point pointer;
    private List<Object> painted = List.of();
    private double zoom = 1;

    SheetPane(Status status, SheetTool first, BiFunction<SheetSlots, PointerState, Gesture> pressed) {
        this.status = status;
        this.tool = first;
        this.pressed = pressed;
        art.setManaged(false);
        art.setMouseTransparent(true);
        paper.setId("sheet");
        paper.addEventHandler(MouseEvent.ANY, this::mouse);
        scroller.addEventFilter(ScrollEvent.SCROLL, this::wheel);
        VBox.setMargin(scroller, new Insets(4, 0, 0, 6));
        VBox.setVgrow(scroller, Priority.ALWAYS);
    }

    Node root() {
        return scroller;
    }

    void show(@Nullable SheetSlots next, SheetTool nextTool) {
        slots = next;
        tool = nextTool;
        draw();
    }

    /** Where a point of the screen is on the sheet. */
    Point pointAt(double screenX, double screenY) {
        Point2D local = paper.screenToLocal(screenX, screenY);
        return new Point(local.getX() / zoom, local.getY() / zoom);
    }

    /** Zooms about the pointer, or else about the middle of some slots or of the view. */
    void zoom(boolean inwards, Collection<CellIndex> picked) {
        if (slots == null) {
            return;
        }
        Bounds seen = visible();
        Point pivot = pointer != null
                ? pointer
                : picked.isEmpty()
                        ? seen.centre()
                        : slots.boxOf(Cells.around(picked)).centre();
        Point onScreen = (pointer != null ? pointer : seen.centre()).minus(new Point(seen.left(), seen.top()));
        double before = zoom;
        zooms.put(slots.id(), Pixels.clamp(new CanvasTransform(zoom, Point.ZERO).nextZoom(inwards), 1.0 / 32, 16));
        draw();
        scrollTo(pivot.x() * zoom - onScreen.x() * before, pivot.y() * zoom - onScreen.y() * before);
    }

    /** Scrolls to an area that is not in view. */
    void reveal(Bounds area) {
        Bounds seen = visible();
        if (seen.width() > 0 && seen.height() > 0 && !seen.overlaps(area)) {
            scrollTo(
                    (area.centre().x() - seen.width() / 2) * zoom,
                    (area.centre().y() - seen.height() / 2) * zoom);
        }
    }

    private void scrollTo(double left, double top) {
        scroller.scrollTo(new Point(left, top));
    }

    private Bounds visible() {
        return Bounds.of(scroller.visible().corners().stream()
                .map(corner -> new Point(corner.x() / zoom, corner.y() / zoom))
                .toList());
    }

    private void draw() {
        SheetSlots shown = slots;
        if (shown == null || scroller.getScene() == null || scroller.getWidth() < 1) {
            return;
        }
        zoom = zooms.getOrDefault(shown.id(), fitted(shown));
        scroller.fit(
                Pixels.round(shown.size().width() * zoom),
                Math.ceil(shown.size().height() * zoom));
        Window window = scroller.getScene().getWindow();
        double displayScale = window == null ? 1 : window.getRenderScaleX();
        Bounds seen = visible();
        Region pixels = RectMath.around(seen, zoom * displayScale);
        List<Object> wanted = List.of(shown, zoom, displayScale, pixels);
        if (!wanted.equals(painted)) {
            painted = wanted;
            art.drop(square -> true);
            art.getTransforms().setAll(new Scale(1 / displayScale, 1 / displayScale));
            art.paint(shown::draw, zoom * displayScale, pixels);
        }
        Overlay overlay = new Overlay(zoom, seen);
        showGrid(shown, overlay);
        tool.show(shown, overlay, gesture == null ? pointer : null);
        if (gesture != null) {
            gesture.show(overlay);
        }
        marks.show(overlay.marks(null), new CanvasTransform(zoom, Point.ZERO), seen, displayScale);
    }

    /** Whole above actual size, so that pixel art stays even. */
    private double fitted(SheetSlots shown) {
        double fit = scroller.roomAcross() / shown.size().width();
        double slot = shown.cut().cell().width();
        double least = Math.min(1, Pixels.clamp(slot / 2, LEAST_FITTED_SLOT, GREATEST_FITTED_SLOT) / slot);
        return fit < 1 ? Math.max(least, fit) : Math.max(1, Math.floor(Math.min(fit, GREATEST_FITTED_SLOT / slot)));
    }

    private static void showGrid(SheetSlots shown, Overlay overlay) {
        if (shown.cut().spacing() == 0 && shown.cut().cell().width() >= overlay.onScreen(LEAST_GRID_GAP)) {
            GridProjection grid = GridProjection.square(shown.cut().cell())
                    .movedBy(new Point(shown.cut().margin(), shown.cut().margin()));
            GridLines.show(overlay, grid, shown.boxOf(shown.all()));
        }
    }

    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown() && event.getDeltaY() != 0) {
            zoom(event.getDeltaY() > 0, List.of());
            event.consume();
        } else {
            pointer = null;
        }
    }

    private void mouse(MouseEvent event) {
        if (slots == null) {
            return;
        }
        Point at = new Point(event.getX() / zoom, event.getY() / zoom);
        PointerState now = new PointerState(
                at, event.isShiftDown(), event.isAltDown(), event.isShortcutDown(), event.getClickCount());
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (event.getEventType() == MouseEvent.MOUSE_DRAGGED && event.isMiddleButtonDown() && pointer != null) {
            scrollTo(
                    (visible().left() + pointer.x() - at.x()) * zoom, (visible().top() + pointer.y() - at.y()) * zoom);
            return;
        }
        pointer = event.getEventType() == MouseEvent.MOUSE_EXITED || !paper.isHover() ? null : at;
        Gesture held = gesture;
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED && primary && !event.isPopupTrigger()) {
            gesture = pressed.apply(slots, now);
        } else if (held != null && event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            Bounds seen = visible();
            // A drag past the edge scrolls.
            scrollTo(
                    (seen.left() + at.x() - Pixels.clamp(at.x(), seen.left(), seen.right())) * zoom,
                    (seen.top() + at.y() - Pixels.clamp(at.y(), seen.top(), seen.bottom())) * zoom);
            held.drag(now);
        } else if (held != null && event.getEventType() == MouseEvent.MOUSE_RELEASED && primary) {
            gesture = null;
            held.release(now);
        } else if (held != null && event.getEventType() == MouseEvent.MOUSE_MOVED) {
            // The release went to another window.
            gesture = null;
            held.cancel();
        }
        status.hint().set(pointer == null ? "" : tool.hint());
        CellIndex slot = slots.nearest(at);
        status.pointer()
                .set(slots.tilesIn(Cells.between(slot, slot)).values().stream()
                        .map(tile -> Cells.isLetter(tile) ? Cells.letterOf(tile) : tile.name())
                        .findFirst()
                        .orElse(""));
        draw();
    }
}

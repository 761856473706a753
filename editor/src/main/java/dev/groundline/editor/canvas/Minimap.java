package dev.groundline.editor.canvas;

import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.landscape.CameraHandle;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** The whole scene in small, while much of it is out of view, with the camera's frame and the part that the canvas shows. Either can be dragged. */
final class Minimap extends Pane {
    /** The most of the canvas's width and height that it takes. */
    private static final double SHARE = 0.2;

    private static final double PADDING = 4;
    private static final double MARGIN = 10;

    private final ToolContext context;
    private final CanvasNavigator navigator;
    private final ArtLayer art;
    private final MarkLayer marks = new MarkLayer();
    private CanvasTransform transform = CanvasTransform.ACTUAL_SIZE;
    private @Nullable Consumer<Point> drag;

    Minimap(ToolContext context, CanvasNavigator navigator, ScenePainter painter, Runnable changed) {
        this.context = context;
        this.navigator = navigator;
        this.art = new ArtLayer(painter::paintWhole, context.canvasView()::crowding);
        getStyleClass().add("minimap");
        getChildren().addAll(art, marks);
        setManaged(false);
        setCursor(Cursor.HAND);
        addEventHandler(MouseEvent.ANY, event -> {
            handle(event);
            changed.run();
        });
    }

    ArtLayer art() {
        return art;
    }

    /** Follows the canvas. Its art is painted only while {@code idle}, and in frames of its own; false if that has more to do. */
    boolean refresh(FrameBudget budget, boolean idle) {
        Bounds extent = context.canvasView().extent();
        Bounds seen = context.canvasView().visibleExtent();
        boolean closeUp = seen.width() * seen.height() < 0.75 * extent.width() * extent.height();
        setVisible(context.options().minimap().get() && (drag != null || closeUp));
        if (!isVisible()) {
            return true;
        }
        double scale = navigator.displayScale();
        Bounds room = navigator.screen();
        double zoom = SHARE * Math.min(room.width() / extent.width(), room.height() / extent.height());
        transform = new CanvasTransform(zoom, new Point(PADDING, PADDING)).snapped(scale);
        resize(Math.ceil(zoom * extent.width()) + 2 * PADDING, Math.ceil(zoom * extent.height()) + 2 * PADDING);

        relocate(
                snapPositionX(room.width() - getWidth() - MARGIN), snapPositionY(room.height() - getHeight() - MARGIN));
        List<OverlayMark> frames = new ArrayList<>();
        frames.add(OverlayMark.Line.round(seen.corners(), MarkColor.SELECTION, Weight.BOLD));
        if (CameraHandle.canMove(context.scene())) {
            frames.add(OverlayMark.Line.round(context.shapes().cameraFrame().corners(), MarkColor.PLAIN, Weight.THIN));
        }
        marks.show(frames, transform, extent, scale);
        return !idle || drag != null || (budget.isUntouched() && art.show(transform, extent, scale, budget));
    }

    private void handle(MouseEvent event) {
        Point at = transform.toScene(new Point(event.getX(), event.getY()));
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            drag = grab(at);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            drag = null;
        }
        if (drag != null) {
            drag.accept(at);
        }
    }

    /** Takes the smaller of the two frames that is under a point; with neither, the canvas goes there. */
    private Consumer<Point> grab(Point start) {
        Bounds frame = context.shapes().cameraFrame();
        Bounds seen = context.canvasView().visibleExtent();
        boolean inFrame = Polygons.contains(frame.corners(), start.x(), start.y());
        boolean inSeen = Polygons.contains(seen.corners(), start.x(), start.y());
        boolean frameWins = inFrame && (!inSeen || frame.width() * frame.height() < seen.width() * seen.height());
        if (CameraHandle.canMove(context.scene()) && frameWins) {
            Point grip = (inFrame ? start : frame.centre()).plus(-frame.left(), -frame.top());
            return at -> CameraHandle.hold(context.world(), at.minus(grip));
        }
        Point grip = inSeen ? start.minus(navigator.visible().centre()) : Point.ZERO;
        return at -> navigator.centreOn(at.minus(grip));
    }
}

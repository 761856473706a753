package dev.groundline.editor.viewport.surface;

import dev.groundline.editor.viewport.paint.PixelCanvas;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.transform.Affine;

/**
 * The art at one zoom, on a grid of small canvases that is fixed to the scene. JavaFX draws the whole of a canvas again
 * when any of it changes, so small ones make a small change cheap, and panning paints only what comes into view. The
 * grid is never much larger than the viewport.
 */
final class CanvasGrid extends Group {
    /** A canvas's side in JavaFX's units, give or take the display's scale. */
    private static final int SIDE = 128;

    private final double scale;

    /** A canvas's side in pixels of the display. */
    private final int side;

    private final Affine placement = new Affine();
    private final Map<Square, PixelCanvas> canvases = new HashMap<>();
    private final Deque<PixelCanvas> spares = new ArrayDeque<>();

    /** What is out of date, longest waiting first, so that a scene which never rests still gets all of it painted. */
    private final Map<Square, Region> stale = new LinkedHashMap<>();

    private record Square(int column, int row, int side) {
        Region area() {
            return new Region(column * side, row * side, side, side);
        }
    }

    /** Starts an empty grid with {@code scale} display pixels for each scene pixel. */
    CanvasGrid(double scale, double displayScale) {
        this.side = SIDE * (int) Math.ceil(displayScale);
        this.scale = scale;
        getTransforms().add(placement);
    }

    double scale() {
        return scale;
    }

    boolean isCurrent() {
        return stale.isEmpty();
    }

    /** Lays the grid under a lens. It is stretched unless the lens has the zoom that it was painted for. */
    void place(Lens lens) {
        double stretch = lens.zoom() / scale;
        Point origin = lens.origin();
        if (placement.getMxx() != stretch || placement.getTx() != origin.x() || placement.getTy() != origin.y()) {
            placement.setToTransform(stretch, 0, origin.x(), 0, stretch, origin.y());
        }
    }

    /** Makes the grid cover this part of the scene, and no more. */
    void cover(Bounds visible) {
        Region pixels = Regions.around(visible, scale);
        for (Square square : List.copyOf(canvases.keySet())) {
            if (Regions.shared(square.area(), pixels) == null) {
                PixelCanvas canvas = canvases.remove(square);
                canvas.setVisible(false);
                spares.add(canvas);
                stale.remove(square);
            }
        }
        for (int row = Math.floorDiv(pixels.y(), side); row * side < pixels.bottom(); row++) {
            for (int column = Math.floorDiv(pixels.x(), side); column * side < pixels.right(); column++) {
                canvases.computeIfAbsent(new Square(column, row, side), this::newCanvas);
            }
        }
    }

    void damage(Bounds area) {
        // Filtering spreads a picture a little past its own edge.
        Region pixels = Regions.grown(Regions.around(area, scale), 2);
        for (Square square : canvases.keySet()) {
            Region part = Regions.shared(square.area(), pixels);
            if (part != null) {
                stale.merge(square, part, Regions::union);
            }
        }
    }

    void damageAll() {
        canvases.keySet().forEach(square -> stale.put(square, square.area()));
    }

    /**
     * Paints what is out of date, and stops early once {@code budget} quads have been drawn. Where one square would take
     * more, at {@code crowding} quads for each square pixel of the scene, it is painted in strips.
     */
    void paint(ArtLayer.Source source, int budget, double crowding) {
        int drawn = 0;
        while (drawn < budget && !stale.isEmpty()) {
            Square square = stale.keySet().iterator().next();
            Region area = Objects.requireNonNull(stale.get(square));
            int rows =
                    (int) Pixels.clamp(Math.ceil(budget * scale * scale / (crowding * area.width())), 1, area.height());
            if (rows < area.height()) {
                stale.put(square, new Region(area.x(), area.y() + rows, area.width(), area.height() - rows));
            } else {
                stale.remove(square);
            }
            PixelCanvas canvas = Objects.requireNonNull(canvases.get(square));
            drawn += source.paint(
                    new Patch(canvas, square.area(), new Region(area.x(), area.y(), area.width(), rows), scale));
        }
    }

    private PixelCanvas newCanvas(Square square) {
        if (spares.isEmpty()) {
            spares.add(new PixelCanvas(side, side));
            getChildren().add(spares.element());
        }
        PixelCanvas canvas = spares.remove();
        canvas.showAt(square.area().x(), square.area().y());
        canvas.repaint(new Region(0, 0, side, side), () -> {});
        canvas.setVisible(true);
        stale.put(square, square.area());
        return canvas;
    }
}

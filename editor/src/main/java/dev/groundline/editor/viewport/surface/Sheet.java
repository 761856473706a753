package dev.groundline.editor.viewport.surface;

import dev.groundline.editor.viewport.paint.PixelCanvas;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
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
final class Sheet extends Group {
    /** In pixels of the display. */
    private static final int SIDE = 256;

    private final double scale;
    private final Affine placement = new Affine();
    private final Map<Square, PixelCanvas> canvases = new HashMap<>();
    private final Deque<PixelCanvas> spares = new ArrayDeque<>();

    /** What is out of date, longest waiting first, so that a scene which never rests still gets all of it painted. */
    private final Map<Square, Region> stale = new LinkedHashMap<>();

    private record Square(int column, int row) {
        Region area() {
            return new Region(column * SIDE, row * SIDE, SIDE, SIDE);
        }
    }

    /** Starts an empty sheet with {@code scale} display pixels for each scene pixel. */
    Sheet(double scale) {
        this.scale = scale;
        getTransforms().add(placement);
    }

    double scale() {
        return scale;
    }

    boolean isCurrent() {
        return stale.isEmpty();
    }

    /** Lays the sheet under a lens. It is stretched unless the lens has the zoom that it was painted for. */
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
        for (int row = Math.floorDiv(pixels.y(), SIDE); row * SIDE < pixels.bottom(); row++) {
            for (int column = Math.floorDiv(pixels.x(), SIDE); column * SIDE < pixels.right(); column++) {
                canvases.computeIfAbsent(new Square(column, row), this::newCanvas);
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

    /** Paints what is out of date, and stops early once more than {@code budget} quads have been drawn. */
    void paint(ArtLayer.Source source, int budget) {
        Iterator<Map.Entry<Square, Region>> waiting = stale.entrySet().iterator();
        for (int drawn = 0; drawn <= budget && waiting.hasNext(); waiting.remove()) {
            Map.Entry<Square, Region> next = waiting.next();
            PixelCanvas canvas = Objects.requireNonNull(canvases.get(next.getKey()));
            canvas.setVisible(true);
            drawn += source.paint(new Patch(canvas, next.getKey().area(), next.getValue(), scale));
        }
    }

    private PixelCanvas newCanvas(Square square) {
        if (spares.isEmpty()) {
            spares.add(new PixelCanvas(SIDE, SIDE));
            getChildren().add(spares.element());
        }
        PixelCanvas canvas = spares.remove();
        canvas.showAt(square.area().x(), square.area().y());
        stale.put(square, square.area());
        return canvas;
    }
}

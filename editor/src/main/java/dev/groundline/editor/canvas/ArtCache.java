package dev.groundline.editor.canvas;

import dev.groundline.art.Cropping;
import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.transform.Affine;

/**
 * The art at one zoom, on squares that are fixed to the scene, so that panning paints only what comes into view. It
 * never holds much more than the viewport. Regions are in display pixels from the scene's top left.
 */
final class ArtCache {
    /** Tiles and repeating planes take quads too, so no scene is thought to have fewer than this for each pixel. */
    private static final double LEAST_CROWDING = 1.0 / (128 * 128);

    private final PixelTiles tiles = new PixelTiles();
    private final Affine placement = new Affine();

    /** In reading order. */
    private Set<Region> squares = Set.of();

    private double scale;

    /** What is out of date in each square, longest waiting first, so that a scene which never rests is all painted. */
    private final Map<Region, Region> stale = new LinkedHashMap<>();

    ArtCache() {
        tiles.getTransforms().add(placement);
    }

    Node node() {
        return tiles;
    }

    /** The display pixels for each scene pixel, or 0 while it is not in use. */
    double scale() {
        return scale;
    }

    boolean isCurrent() {
        return stale.isEmpty();
    }

    /** Drops all that is painted, and takes another scale. */
    void reset(double newScale) {
        scale = newScale;
        squares = Set.of();
        stale.clear();
        tiles.drop(square -> true);
    }

    /** Lays the art under a transform. It is stretched unless the transform has the zoom that it was painted for. */
    void place(CanvasTransform transform) {
        double stretch = transform.zoom() / scale;
        Point origin = transform.origin();
        if (placement.getMxx() != stretch || placement.getTx() != origin.x() || placement.getTy() != origin.y()) {
            placement.setToTransform(stretch, 0, origin.x(), 0, stretch, origin.y());
        }
    }

    /** Covers this part of the scene, and no more. */
    void cover(Bounds visible) {
        List<Region> wanted = PixelTiles.squaresOf(RectMath.around(visible, scale));
        wanted.stream().filter(square -> !squares.contains(square)).forEach(square -> stale.put(square, square));
        squares = new LinkedHashSet<>(wanted);
        stale.keySet().retainAll(squares);
        tiles.drop(square -> !squares.contains(square));
    }

    void markDirty(Bounds area) {
        // Filtering spreads a picture a little past its own edge.
        Region pixels = RectMath.grown(RectMath.around(area, scale), 2);
        for (Region square : squares) {
            Region part = RectMath.shared(square, pixels);
            if (part != null) {
                stale.merge(square, part, Cropping::union);
            }
        }
    }

    void markAllDirty() {
        squares.forEach(square -> stale.put(square, square));
    }

    /** Paints what is out of date, up to one frame's work. {@code crowding} is in quads for each pixel of the scene. */
    void paint(ArtLayer.ArtPainter source, double crowding, FrameBudget budget) {
        while (!budget.isSpent() && !stale.isEmpty()) {
            source.paint(new RepaintRect(tiles, takeStale(crowding), scale, budget));
        }
    }

    /** Takes as much of a row of squares as a frame's quads can fill, which may be only a strip of the first. */
    private Region takeStale(double crowding) {
        double pixelsAQuad = scale * scale / crowding;
        Region square = stale.keySet().iterator().next();
        Region area = Objects.requireNonNull(stale.get(square));
        int rows = (int) Pixels.clamp(Math.ceil(FrameBudget.QUADS * pixelsAQuad / area.width()), 1, area.height());
        if (rows < area.height()) {
            stale.put(square, new Region(area.x(), area.y() + rows, area.width(), area.height() - rows));
            return new Region(area.x(), area.y(), area.width(), rows);
        }
        stale.remove(square);
        double widest = FrameBudget.QUADS * Math.min(pixelsAQuad, scale * scale / LEAST_CROWDING) / square.height();
        while (area.right() == square.right() && area.width() + square.width() <= widest) {
            square = new Region(square.right(), square.y(), square.width(), square.height());
            Region next = stale.remove(square);
            area = next == null ? area : Cropping.union(area, next);
        }
        return area;
    }
}

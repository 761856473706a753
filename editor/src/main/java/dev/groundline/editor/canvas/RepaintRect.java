package dev.groundline.editor.canvas;

import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;

/** A rectangle of the art layer that is to be painted again. */
public final class RepaintRect {
    /** Even a patch of a few quads costs as much as this many. */
    private static final int LEAST_QUADS = 100;

    private final PixelTiles tiles;
    private final Region area;
    private final double scale;
    private final FrameBudget budget;

    /** The area is in display pixels from the scene's top left, of which one scene pixel covers {@code scale}. */
    RepaintRect(PixelTiles tiles, Region area, double scale, FrameBudget budget) {
        this.tiles = tiles;
        this.area = area;
        this.scale = scale;
        this.budget = budget;
    }

    /** The scene pixels that this is painted from. */
    public Region sceneArea() {
        return ZoomPainter.windowFor(area, scale);
    }

    /** How many scene pixels, each way, are painted as one. */
    int coarseness() {
        return (int) (1 / ZoomPainter.reductionFor(scale));
    }

    /** The part that lies in a rectangle of the scene: one patch or none. */
    public List<RepaintRect> inside(Bounds bounds) {
        Region part = RectMath.shared(area, RectMath.nearest(bounds, scale));
        return part == null ? List.of() : List.of(new RepaintRect(tiles, part, scale, budget));
    }

    /** The parts that {@link #inside} leaves. */
    public List<RepaintRect> outside(Bounds bounds) {
        return RectMath.without(area, RectMath.nearest(bounds, scale)).stream()
                .map(part -> new RepaintRect(tiles, part, scale, budget))
                .toList();
    }

    /** Counts the quads that were composed for it against the frame, whether or not they are all painted. */
    public void spend(int quads) {
        budget.spendQuads(Math.max(LEAST_QUADS, quads));
    }

    /** Paints it afresh from an untrimmed list of the view whose top left is at {@code camera}. */
    public void paint(DrawList list, Point camera) {
        budget.spendPixels(tiles.paint(list, (int) camera.x(), (int) camera.y(), scale, area));
    }
}

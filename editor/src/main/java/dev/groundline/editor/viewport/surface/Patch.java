package dev.groundline.editor.viewport.surface;

import dev.groundline.editor.viewport.paint.FxPainter;
import dev.groundline.editor.viewport.paint.PixelCanvas;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.function.Consumer;

/** A rectangle of the art layer that is to be painted again. */
public final class Patch {
    private final PixelCanvas canvas;
    private final Region square;
    private final Region area;
    private final double scale;

    /** Both regions are in display pixels from the scene's top left; {@code square} is all that the canvas shows. */
    Patch(PixelCanvas canvas, Region square, Region area, double scale) {
        this.canvas = canvas;
        this.square = square;
        this.area = area;
        this.scale = scale;
    }

    /** The display pixels that one scene pixel covers. */
    public double scale() {
        return scale;
    }

    /** The whole scene pixels that this shows, and one more all round for filtering. */
    public Region sceneArea() {
        Bounds bounds = new Bounds(area.x(), area.y(), area.right(), area.bottom());
        return Regions.grown(Regions.around(bounds, 1 / scale), 1);
    }

    /** The part that lies in a rectangle of the scene: one patch or none. */
    public List<Patch> inside(Bounds bounds) {
        Region part = Regions.shared(area, Regions.nearest(bounds, scale));
        return part == null ? List.of() : List.of(new Patch(canvas, square, part, scale));
    }

    /** The parts that {@link #inside} leaves. */
    public List<Patch> outside(Bounds bounds) {
        return Regions.without(area, Regions.nearest(bounds, scale)).stream()
                .map(part -> new Patch(canvas, square, part, scale))
                .toList();
    }

    /** Clears the patch, then paints it with a painter of the view whose top left is at {@code camera}. */
    public void paint(Point camera, Consumer<FxPainter> painting) {
        FxPainter painter =
                new FxPainter(canvas, scale, square.x() - camera.x() * scale, square.y() - camera.y() * scale);
        Region own = new Region(area.x() - square.x(), area.y() - square.y(), area.width(), area.height());
        canvas.repaint(own, () -> painting.accept(painter));
    }
}

package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedProp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the canvas shows of a scene, and how large. */
public final class CanvasView {
    private final SceneDocument document;
    private double zoom = 1;
    private Bounds visible;
    private @Nullable Point lastTouched;

    CanvasView(SceneDocument document) {
        this.document = document;
        this.visible = extent();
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
        Size size = document.scene().extent();
        return new Bounds(0, 0, size.width(), size.height());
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

    /** Where the user last worked, if that is in view. Of a thing that repeats, the copy there gets the handles. */
    public Point attention() {
        return lastTouched != null && inView(lastTouched).equals(lastTouched)
                ? lastTouched
                : visibleExtent().centre();
    }

    /** About how many props and tiles there are for each square pixel of the scene. */
    public double crowding() {
        Size cell = document.world().tiles().palette().grid().cell();
        long layers = document.scene().levels().stream()
                .mapToLong(level -> TileStack.of(level).topDown().size())
                .sum();
        return propCrowding() + (double) layers / cell.width() / cell.height();
    }

    private double propCrowding() {
        return document.scene().props().size() / (extent().width() * extent().height());
    }

    /** Whether more than about this many props are in view, judged without visiting them. */
    public boolean isCrowded(int most) {
        Bounds seen = visibleExtent();
        return propCrowding() * seen.width() * seen.height() > most;
    }

    /** The props of the action layers that are in view; none where there are more than about {@code most}. */
    public List<PlacedProp> propsInView(int most) {
        return isCrowded(most) ? List.of() : document.world().levels().propsIn(visible);
    }

    void touch(Point point) {
        lastTouched = point;
    }

    Overlay newOverlay() {
        return new Overlay(zoom, visible);
    }
}

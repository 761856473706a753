package dev.groundline.editor.canvas;

import dev.groundline.scene.Bounds;
import java.util.function.DoubleSupplier;
import javafx.scene.Group;

/**
 * Keeps the painted art, and paints again only what is marked as dirty. A view too crowded for one frame is painted
 * over several, with the picture from the last zoom stretched beneath it, so the window never stalls.
 */
public final class ArtLayer extends Group {
    private final ArtPainter source;
    private final DoubleSupplier crowding;
    private ArtCache current = new ArtCache();

    /** The art from the last zoom, until all of this one is painted. */
    private ArtCache standby = new ArtCache();

    /** Paints the art. */
    @FunctionalInterface
    public interface ArtPainter {
        /** Paints all of a patch. */
        void paint(RepaintRect patch);
    }

    /** {@code crowding} gives about how many quads there are for each square pixel of the scene. */
    public ArtLayer(ArtPainter source, DoubleSupplier crowding) {
        this.crowding = crowding;
        this.source = source;
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Marks a part of the scene as out of date. */
    public void markDirty(Bounds area) {
        current.markDirty(area);
    }

    public void markAllDirty() {
        current.markAllDirty();
    }

    /** Lets go of all that is painted. */
    public void clear() {
        current = new ArtCache();
        standby = new ArtCache();
        getChildren().clear();
    }

    /** Paints what is out of date, until the frame's budget is spent. True if nothing is left. */
    boolean show(CanvasTransform transform, Bounds visible, double displayScale, FrameBudget budget) {
        double scale = transform.zoom() * displayScale;
        if (scale != current.scale()) {
            if (standby.scale() == 0) {
                ArtCache idle = standby;
                standby = current;
                current = idle;
                getChildren().setAll(standby.node(), current.node());
            }
            current.reset(scale);
        }
        current.place(transform);
        current.cover(visible);
        current.paint(source, crowding.getAsDouble(), budget);
        if (current.isCurrent()) {
            standby.reset(0);
        } else if (standby.scale() != 0) {
            standby.place(transform);
        }
        return current.isCurrent();
    }
}

package dev.groundline.editor.viewport.surface;

import dev.groundline.scene.Bounds;
import java.util.List;
import java.util.function.DoubleSupplier;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the painted art, and paints again only what is said to be damaged. A view too crowded for one frame is painted
 * over several, with the picture from the last zoom stretched beneath it, so the window never stalls.
 */
public final class ArtLayer extends Group {
    /** About what software rendering draws in a fiftieth of a second. */
    private static final int QUADS_A_FRAME = 2500;

    private final Source source;
    private final DoubleSupplier crowding;
    private @Nullable CanvasGrid grid;
    private @Nullable CanvasGrid standby;

    /** Paints the art. */
    @FunctionalInterface
    public interface Source {
        /** Paints all of a patch, and returns the number of quads that it took. */
        int paint(Patch patch);
    }

    /** {@code crowding} gives about how many quads there are for each square pixel of the scene. */
    public ArtLayer(Source source, DoubleSupplier crowding) {
        this.crowding = crowding;
        this.source = source;
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Marks a part of the scene as out of date. */
    public void damage(Bounds area) {
        if (grid != null) {
            grid.damage(area);
        }
    }

    public void damageAll() {
        if (grid != null) {
            grid.damageAll();
        }
    }

    /** Lets go of all that is painted. */
    public void clear() {
        grid = null;
        standby = null;
        getChildren().clear();
    }

    /** Paints one frame's share of what is out of date. True if nothing is left. */
    public boolean show(Lens lens, Bounds visible, double displayScale) {
        double scale = lens.zoom() * displayScale;
        if (grid == null || scale != grid.scale()) {
            if (standby == null) {
                standby = grid;
            }
            grid = new CanvasGrid(scale, displayScale);
            getChildren().setAll(standby == null ? List.of(grid) : List.of(standby, grid));
        }
        grid.place(lens);
        grid.cover(visible);
        grid.paint(source, QUADS_A_FRAME, crowding.getAsDouble());
        if (standby != null) {
            standby.place(lens);
            if (grid.isCurrent()) {
                getChildren().remove(standby);
                standby = null;
            }
        }
        return grid.isCurrent();
    }
}

package dev.groundline.editor.viewport.surface;

import dev.groundline.scene.Bounds;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the painted art, and paints again only what is said to be damaged. A view too crowded for one frame is painted
 * over several, with the picture from the last zoom stretched beneath it, so the window never stalls.
 */
public final class ArtLayer extends Group {
    /** About what software rendering draws in a few hundredths of a second. */
    private static final int QUADS_A_FRAME = 6000;

    private final Source source;
    private Sheet sheet = new Sheet(1);
    private @Nullable Sheet standby;

    /** Paints the art. */
    @FunctionalInterface
    public interface Source {
        /** Paints all of a patch, and returns the number of quads that it took. */
        int paint(Patch patch);
    }

    public ArtLayer(Source source) {
        this.source = source;
        getChildren().add(sheet);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Marks a part of the scene as out of date. */
    public void damage(Bounds area) {
        sheet.damage(area);
    }

    public void damageAll() {
        sheet.damageAll();
    }

    /** Lets go of all that is painted. */
    public void clear() {
        sheet = new Sheet(1);
        standby = null;
        getChildren().setAll(sheet);
    }

    /** Paints one frame's share of what is out of date. True if nothing is left. */
    public boolean show(Lens lens, Bounds visible, double displayScale) {
        double scale = lens.zoom() * displayScale;
        if (scale != sheet.scale()) {
            if (standby == null) {
                standby = sheet;
            }
            sheet = new Sheet(scale);
            getChildren().setAll(standby, sheet);
        }
        sheet.place(lens);
        sheet.cover(visible);
        sheet.paint(source, QUADS_A_FRAME);
        if (standby != null) {
            standby.place(lens);
            if (sheet.isCurrent()) {
                getChildren().remove(standby);
                standby = null;
            }
        }
        return sheet.isCurrent();
    }
}

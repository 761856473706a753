package dev.groundline.editor.tools;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** The marks and handles of one frame. Tools describe all of them afresh whenever anything changes. */
public final class Overlay {
    /** A label that went further would no longer say what it names. */
    private static final int MOST_STEPS = 2;

    private final double zoom;
    private final Bounds visible;
    private final List<OverlayMark> marks = new ArrayList<>();
    private final List<Bounds> labelled = new ArrayList<>();
    private final List<Handle> handles = new ArrayList<>();

    /**
     * Starts an empty overlay.
     *
     * @param zoom the screen pixels that one scene pixel covers
     * @param visible the part of the scene that the canvas shows
     */
    public Overlay(double zoom, Bounds visible) {
        this.zoom = zoom;
        this.visible = visible;
    }

    /** A length on screen, in scene pixels. */
    public double onScreen(double screenPixels) {
        return screenPixels / zoom;
    }

    public Bounds visible() {
        return visible;
    }

    public void add(OverlayMark mark) {
        marks.add(clear(mark));
    }

    public void add(Handle handle) {
        handles.add(new Handle(clear(handle.mark()), handle.cursor(), handle.hint(), handle.grab(), handle.remove()));
    }

    /** Makes a handle of each mark, all of which start the same gesture. */
    public void add(Cursor cursor, String hint, Function<PointerState, Gesture> grab, OverlayMark... parts) {
        for (OverlayMark part : parts) {
            add(new Handle(part, cursor, hint, grab));
        }
    }

    /** The handle under a point. Knobs come first; of the rest, the one that was added last. */
    public @Nullable Handle handleAt(Point point) {
        Handle best = null;
        for (Handle handle : handles) {
            if (handle.mark().touches(point, zoom) && (best == null || rank(handle, point) <= rank(best, point))) {
                best = handle;
            }
        }
        return best;
    }

    /** Everything to draw, with one handle lit. */
    public List<OverlayMark> marks(@Nullable Handle lit) {
        List<OverlayMark> all = new ArrayList<>(marks);
        handles.forEach(handle -> all.add(handle.equals(lit) ? handle.mark().lit() : handle.mark()));
        return all;
    }

    /** A label that would be cut off at a side, or lie on an earlier one, steps aside. */
    private OverlayMark clear(OverlayMark mark) {
        if (!(mark instanceof OverlayMark.Label label) || !label.box(zoom).overlaps(visible)) {
            return mark;
        }
        label = label.keptWithin(visible, zoom);
        for (int step = 0; step < MOST_STEPS && labelled.stream().anyMatch(label.box(zoom)::overlaps); step++) {
            label = label.stepped(zoom);
        }
        labelled.add(label.box(zoom));
        return label;
    }

    /** Among knobs that crowd each other the nearest wins, so each can still be taken. */
    private double rank(Handle handle, Point point) {
        if (handle.mark() instanceof OverlayMark.Knob knob) {
            return knob.at().distanceTo(point) * zoom;
        }
        return Double.MAX_VALUE;
    }
}

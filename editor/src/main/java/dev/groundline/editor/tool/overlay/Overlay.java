package dev.groundline.editor.tool.overlay;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The marks and handles of one frame. Tools describe all of them afresh whenever anything changes. */
public final class Overlay {
    private final double zoom;
    private final Bounds visible;
    private final List<Mark> marks = new ArrayList<>();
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

    public void add(Mark mark) {
        marks.add(mark);
    }

    public void add(Handle handle) {
        handles.add(handle);
    }

    public List<Handle> handles() {
        return Collections.unmodifiableList(handles);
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
    public List<Mark> marks(@Nullable Handle lit) {
        List<Mark> all = new ArrayList<>(marks);
        handles.forEach(handle -> all.add(handle.equals(lit) ? handle.mark().lit() : handle.mark()));
        return all;
    }

    /** Among knobs that crowd each other the nearest wins, so each can still be taken. */
    private double rank(Handle handle, Point point) {
        if (handle.mark() instanceof Mark.Knob knob) {
            return knob.at().distanceTo(point) * zoom;
        }
        return Double.MAX_VALUE;
    }
}

package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Region;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What to put in a frame. As made, it asks for the camera's view at the latest tick, with nothing added or left out. */
public final class Viewpoint {
    private int left, top, width, height;
    private double between = 1;
    private boolean whole;
    private boolean overlay;
    private boolean trim;
    private boolean bakesStills;
    private boolean picking;
    private int coarseness = 1;
    private boolean unlit;
    private @Nullable Mood mood;
    private Predicate<String> hidden = id -> false;

    /** Covers a rectangle of view pixels, which may reach past the view. With none, the frame is the view less any zoom. */
    public Viewpoint window(Region window) {
        return window(window.x(), window.y(), window.width(), window.height());
    }

    public Viewpoint window(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        return this;
    }

    public Viewpoint noWindow() {
        return window(0, 0, 0, 0);
    }

    /** Shows the moment between the tick before, at 0, and the latest, at 1. */
    public Viewpoint between(double between) {
        this.between = between;
        return this;
    }

    /**
     * Repeats backdrops with parallax that end before the scene does. With no window set, the frame is
     * then the whole scene, from camera {@code [0, 0]}.
     */
    public Viewpoint whole(boolean whole) {
        this.whole = whole;
        return this;
    }

    /** Adds baselines, bands and ground. */
    public Viewpoint overlay(boolean overlay) {
        this.overlay = overlay;
        return this;
    }

    /** Cuts away pixels that cannot be seen. The list must then be painted at its own size or a whole multiple. */
    public Viewpoint trim(boolean trim) {
        this.trim = trim;
        return this;
    }

    /**
     * Bakes what stands still into tiles, a little in each frame. That pays in a game, which draws frame after frame.
     * Props then cannot be picked or hidden.
     */
    public Viewpoint bakeStills(boolean bakesStills) {
        this.bakesStills = bakesStills;
        return this;
    }

    /** Keeps the riders of a blurred plane in quads of their own, so that {@link DrawList#pick} can tell them apart. */
    public Viewpoint picking(boolean picking) {
        this.picking = picking;
        return this;
    }

    /** Says that so many scene pixels each way, a power of two, will be painted as one. Looks are then baked no finer. */
    public Viewpoint coarseness(int coarseness) {
        this.coarseness = coarseness;
        return this;
    }

    /** Shows the art as it was painted, with no light, haze or shadow. */
    public Viewpoint unlit(boolean unlit) {
        this.unlit = unlit;
        return this;
    }

    /** Shows this mood whatever the flags say, or with null the world's own. */
    public Viewpoint mood(@Nullable Mood mood) {
        this.mood = mood;
        return this;
    }

    /** Leaves out the planes, props, actors and mirrors with these ids, and the lights with these qualified ids. */
    public Viewpoint hidden(Predicate<String> hidden) {
        this.hidden = hidden;
        return this;
    }

    /** Starts a list on the window. False, with nothing done, where none is set. */
    boolean beginWindow(DrawList list) {
        if (width > 0) {
            list.begin(left, top, width, height);
        }
        return width > 0;
    }

    /** The mood to show in place of the world's own, or null for no light at all. */
    @Nullable
    Mood moodFor(Mood own) {
        return unlit ? null : mood != null ? mood : own;
    }

    public double between() {
        return between;
    }

    public boolean whole() {
        return whole;
    }

    void setDetailOf(FrameContext frameContext) {
        frameContext.setDetail(coarseness, picking);
    }

    boolean bakesStills() {
        return bakesStills;
    }

    public boolean overlay() {
        return overlay;
    }

    public boolean trim() {
        return trim;
    }

    public Predicate<String> hidden() {
        return hidden;
    }
}

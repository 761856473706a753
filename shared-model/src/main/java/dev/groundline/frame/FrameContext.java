package dev.groundline.frame;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Ticks;

/** The numbers that everything in one frame is placed by. The camera is rounded here, once. */
public final class FrameContext {
    private double exactX;
    private double exactY;
    private double cameraX;
    private double cameraY;
    private double cropX;
    private double cropY;
    private double between;
    private long ticks;
    private double driftTicks;
    private boolean smooth;
    private boolean whole;
    private boolean picking;
    private int coarseness = 1;

    public void setCamera(double x, double y) {
        exactX = x;
        exactY = y;
        cameraX = Pixels.round(x);
        cameraY = Pixels.round(y);
        cropX = 0;
        cropY = 0;
    }

    /** Makes the frame a part of the picture that a camera at another place sees, so that planes keep the places which they have there. */
    public void cropFrom(double x, double y) {
        cropX = cameraX - Pixels.round(x);
        cropY = cameraY - Pixels.round(y);
    }

    public void setTime(long ticks, double between, double driftTicks) {
        this.ticks = ticks;
        this.between = between;
        this.driftTicks = driftTicks;
    }

    public void setStyle(boolean smooth, boolean whole) {
        this.smooth = smooth;
        this.whole = whole;
    }

    public void setDetail(int coarseness, boolean picking) {
        this.coarseness = coarseness;
        this.picking = picking;
    }

    /** The value that a frame shows of something that went from {@code before} to {@code now} in the last tick. */
    public static double blend(double before, double now, double between) {
        return between == 1 ? now : before + (now - before) * between;
    }

    public double cameraX() {
        return cameraX;
    }

    public double cameraY() {
        return cameraY;
    }

    public double exactCameraX() {
        return exactX;
    }

    public double exactCameraY() {
        return exactY;
    }

    /** Where a scene coordinate is drawn. */
    public double viewX(double sceneX) {
        return Pixels.round(sceneX) - cameraX;
    }

    public double viewY(double sceneY) {
        return Pixels.round(sceneY) - cameraY;
    }

    /** How far the frame is from the tick before to the latest one, from 0 to 1. */
    public double between() {
        return between;
    }

    /** The latest tick, which picks animation frames. */
    public long ticks() {
        return ticks;
    }

    /** The frame's own moment, for things that move between ticks. */
    public double seconds() {
        return Math.max(0, ticks - 1 + between) / Ticks.PER_SECOND;
    }

    /** How far a plane has moved from its {@code at}, before rounding. */
    public double travelX(Plane plane) {
        return plane.drift().x() * driftTicks / Ticks.PER_SECOND
                - (cameraX - cropX) * plane.parallax().x()
                - cropX;
    }

    public double travelY(Plane plane) {
        return plane.drift().y() * driftTicks / Ticks.PER_SECOND
                - (cameraY - cropY) * plane.parallax().y()
                - cropY;
    }

    /** Where a plane is drawn. */
    public double planeX(Plane plane) {
        return Pixels.round(plane.at().x() + travelX(plane));
    }

    public double planeY(Plane plane) {
        return Pixels.round(plane.at().y() + travelY(plane));
    }

    /** Whether scaled and rotated pictures are filtered. */
    public boolean smooth() {
        return smooth;
    }

    /** How many scene pixels, each way, will be painted as one. */
    public int coarseness() {
        return coarseness;
    }

    /** Whether the frame is for picking, so that each prop needs quads of its own. */
    public boolean picking() {
        return picking;
    }

    /** Whether the frame shows the whole scene, so that backdrops painted for the view must be extended. */
    public boolean whole() {
        return whole;
    }
}

package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Ticks;

/** A camera's motion across or down, in scene pixels. */
final class CameraAxis {
    /** The share of the distance to its target that it closes in a tick. */
    private static final double EASING = 5.0 / Ticks.PER_SECOND;

    /** Where the view starts. */
    double start;
    /** How much the view covers. */
    double length;
    /** Where the view is to be centred, which trails the player by up to half the dead zone. */
    double aim;

    private int extent;
    private double previous;
    /** The aim as the camera has eased to it, before the scene's edges stop the view. */
    private double focus;

    private double previousFocus;

    void resize(double covered, int sceneExtent) {
        length = covered;
        extent = sceneExtent;
    }

    double middle() {
        return start + length / 2;
    }

    double previousMiddle() {
        return previous + length / 2;
    }

    double startAt(double between) {
        return FrameContext.blend(previous, start, between);
    }

    /** The nearest start that keeps the view in the scene. */
    double clamped(double wanted) {
        return Pixels.clamp(wanted, 0, extent - Math.ceil(length));
    }

    double target() {
        return clamped(aim - length / 2);
    }

    /** A pixel's margin allows for rounding. */
    boolean showsFrom(double from, double point) {
        return Math.abs(point - from - length / 2) <= length / 2 + 1;
    }

    void jumpTo(double to) {
        start = to;
        previous = to;
        focus = middle();
        previousFocus = focus;
    }

    /** Jumps to centre a point, so that frames between ticks come from centring an earlier one. */
    void centre(double earlier, double now) {
        jumpTo(clamped(now - length / 2));
        previous = clamped(earlier - length / 2);
    }

    void snapTo(double followed) {
        aim = followed;
        jumpTo(target());
        focus = aim;
        previousFocus = aim;
    }

    void beginTick() {
        previous = start;
        previousFocus = focus;
    }

    void trail(double followed, int deadZone) {
        aim = Pixels.clamp(aim, followed - deadZone / 2.0, followed + deadZone / 2.0);
    }

    void ease() {
        start += (target() - start) * EASING;
        focus += (aim - focus) * EASING;
    }

    /** Where a view with the same middle as one from {@code from}, and no magnification, would start. */
    double unmagnified(double from, double magnification) {
        return Pixels.clamp(from - length * (magnification - 1) / 2, 0, extent - Pixels.round(length * magnification));
    }

    /** As {@link Camera#offsetX}. */
    double offset(double size, double between, boolean held) {
        double centred = (length - size) / 2;
        if (held || size == length) {
            return centred;
        }
        if (size < length) {
            double focused = FrameContext.blend(previousFocus, focus, between);
            return Pixels.clamp(focused - startAt(between) - size / 2, 0, length - size);
        }
        double rounded = Pixels.round(startAt(between));
        return size > extent ? (extent - size) / 2 - rounded : Pixels.clamp(centred, -rounded, extent - size - rounded);
    }

    /** @param name {@code x} or {@code y} */
    void keep(SaveData data, String name) {
        String ending = name.equals("x") ? "X" : "Y";
        start = data.number(name, start);
        previous = data.number("previous" + ending, previous);
        aim = data.number("aim" + ending, aim);
        focus = data.number("focus" + ending, focus);
        previousFocus = data.number("previousFocus" + ending, previousFocus);
    }
}

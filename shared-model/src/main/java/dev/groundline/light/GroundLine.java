package dev.groundline.light;

import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Point;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line on which one thing stands in a frame, in scene pixels, as a whole and as straight stretches. */
final class GroundLine {
    /** Past any scene, and small enough for an int. */
    private static final double FAR = 1 << 29;

    private Baseline.@Nullable Sloped corners;
    private double shiftX;

    /** The distance after which the corners repeat, or 0. Stretches take no account of it. */
    private double period;

    /** How far the corners are moved down; with none, the line itself. */
    private double shiftY;

    /** The stretch that was last selected lies between these, where the line is {@code offset + slope * x}. */
    double from, to, offset, slope;

    void setTo(DepthSortable thing, FrameContext frameContext) {
        corners = thing.slope();
        shiftX = 0;
        period = 0;
        shiftY = corners != null
                ? 0
                : thing instanceof Walker walker
                        ? walker.renderer().drawnY(frameContext) + frameContext.cameraY()
                        : thing.lineAt(0);
    }

    /** Takes the foot of a plane's wall. False where it has none. */
    boolean setTo(PlacedPlane plane, FrameContext frameContext) {
        Baseline baseline = plane.wallLine();
        if (baseline == null) {
            return false;
        }
        corners = baseline instanceof Baseline.Sloped sloped ? sloped : null;
        period = plane.periodAcross();
        shiftX = frameContext.planeX(plane.source()) + frameContext.cameraX();
        shiftY = frameContext.planeY(plane.source()) + frameContext.cameraY() + (corners == null ? baseline.yAt(0) : 0);
        return true;
    }

    boolean isFlat() {
        return corners == null;
    }

    double at(double x) {
        double along = x - shiftX;
        return corners == null
                ? shiftY
                : shiftY + corners.yAt(period > 0 ? along - period * Math.floor(along / period) : along);
    }

    /** The most that it rises or falls for each pixel across. */
    double steepness() {
        double most = 0;
        for (int i = 1; i < stretches() - 1; i++) {
            select(i);
            most = Math.max(most, Math.abs(slope));
        }
        return most;
    }

    int stretches() {
        return corners == null ? 1 : corners.corners().size() + 1;
    }

    void select(int stretch) {
        List<Point> points = corners == null ? List.of() : corners.corners();
        from = stretch == 0 ? -FAR : points.get(stretch - 1).x() + shiftX;
        to = stretch == points.size() ? FAR : points.get(stretch).x() + shiftX;
        slope = to > from ? (at(to) - at(from)) / (to - from) : 0;
        offset = at(from) - slope * from;
    }
}

package dev.groundline.light;

import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Point;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line on which one thing stands in a frame, in scene pixels, as a whole and as straight stretches. */
final class GroundLine {
    /** Past any scene, and small enough for an int. */
    private static final double FAR = 1 << 29;

    private Baseline.@Nullable Sloped corners;
    private double shiftX;

    /** How far the corners are moved down; with none, the line itself. */
    private double shiftY;

    /** The stretch that was last selected lies between these, where the line is {@code offset + slope * x}. */
    double from, to, offset, slope;

    void setTo(DepthSortable thing, FrameContext frameContext) {
        corners = thing.slope();
        shiftX = 0;
        shiftY = corners != null
                ? 0
                : thing instanceof Walker walker
                        ? walker.drawnY(frameContext) + frameContext.cameraY()
                        : thing.lineAt(0);
    }

    /** Takes a baseline that is counted from a point of the scene. */
    void setTo(Baseline baseline, double x, double y) {
        corners = baseline instanceof Baseline.Sloped sloped ? sloped : null;
        shiftX = x;
        shiftY = corners == null ? y + baseline.yAt(0) : y;
    }

    boolean isFlat() {
        return corners == null;
    }

    double at(double x) {
        return corners == null ? shiftY : shiftY + corners.yAt(x - shiftX);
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

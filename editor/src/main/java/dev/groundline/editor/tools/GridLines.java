package dev.groundline.editor.tools;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.List;

/** Draws a grid. */
public final class GridLines {
    /** Lines that are closer than this on screen would hide the art. */
    private static final double LEAST_GAP = 8;

    private GridLines() {}

    /** Shows the part in view of a grid that starts at the top left of {@code area} and fills it. */
    public static void show(Overlay overlay, Bounds area, Size cell) {
        Bounds visible = overlay.visible();
        if (Math.min(cell.width(), cell.height()) < overlay.onScreen(LEAST_GAP) || !area.overlaps(visible)) {
            return;
        }
        double left = Math.max(area.left(), visible.left());
        double top = Math.max(area.top(), visible.top());
        double right = Math.min(area.right(), visible.right());
        double bottom = Math.min(area.bottom(), visible.bottom());
        List<List<Point>> lines = new ArrayList<>();
        for (double x = first(area.left(), left, cell.width()); x <= right; x += cell.width()) {
            lines.add(List.of(new Point(x, top), new Point(x, bottom)));
        }
        for (double y = first(area.top(), top, cell.height()); y <= bottom; y += cell.height()) {
            lines.add(List.of(new Point(left, y), new Point(right, y)));
        }
        overlay.add(new OverlayMark.Line(lines, MarkColor.PLAIN, OverlayMark.Line.Weight.GRID));
    }

    private static double first(double origin, double least, double step) {
        return origin + Math.ceil((least - origin) / step) * step;
    }
}

package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import java.util.List;

/** Draws a grid. */
public final class GridLines {
    /** Lines that are closer than this on screen would hide the art. */
    private static final double LEAST_GAP = 8;

    private GridLines() {}

    /** Shows the part in view of the cells in an area. */
    public static void show(Overlay overlay, GridProjection grid, Bounds area) {
        if (Math.min(grid.cell().width(), grid.cell().height()) < overlay.onScreen(LEAST_GAP)) {
            return;
        }
        Region seen = grid.cellsIn(area).intersection(grid.cellsIn(overlay.visible()));
        if (seen.width() > 0 && seen.height() > 0) {
            overlay.add(new OverlayMark.Line(
                    grid.edges(seen).stream()
                            .map(line -> grid.zigzags() ? inside(line, area) : clipped(line, area))
                            .filter(line -> line.size() > 1)
                            .toList(),
                    MarkColor.PLAIN,
                    Weight.GRID));
        }
    }

    /** The corners of a zigzag that are in an area. */
    private static List<Point> inside(List<Point> line, Bounds area) {
        List<Point> outline = area.widened(1).corners();
        return line.stream()
                .filter(corner -> Polygons.contains(outline, corner.x(), corner.y()))
                .toList();
    }

    /** The part of a straight line that is in an area. */
    private static List<Point> clipped(List<Point> line, Bounds area) {
        Point from = line.get(0);
        Point way = line.get(line.size() - 1).minus(from);
        Bounds shares = Bounds.of(List.of(
                new Point(share(area.left() - from.x(), way.x(), 0), share(area.top() - from.y(), way.y(), 0)),
                new Point(share(area.right() - from.x(), way.x(), 1), share(area.bottom() - from.y(), way.y(), 1))));
        double enters = Math.max(0, Math.max(shares.left(), shares.top()));
        double leaves = Math.min(1, Math.min(shares.right(), shares.bottom()));
        return enters < leaves
                ? List.of(from.plus(enters * way.x(), enters * way.y()), from.plus(leaves * way.x(), leaves * way.y()))
                : List.of();
    }

    private static double share(double distance, double length, double parallel) {
        return length == 0 ? parallel : distance / length;
    }
}

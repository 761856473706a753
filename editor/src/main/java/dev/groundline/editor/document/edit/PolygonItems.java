package dev.groundline.editor.document.edit;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.scene.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The corners of the items that are polygons: walk areas, hotspots, shades and mirrors. */
public final class PolygonItems {
    private static final String KEY = "points";

    private PolygonItems() {}

    /** None for an item of any other kind. */
    public static List<Point> pointsOf(@Nullable Object item) {
        KeySpec key = item instanceof Record record ? Keys.of(record).find(KEY) : null;
        return key != null && item instanceof Record record && key.get(record) instanceof List<?> points
                ? points.stream().map(Point.class::cast).toList()
                : List.of();
    }

    public static Record withPoints(Record item, List<Point> points) {
        return Keys.of(item).get(KEY).with(item, points);
    }
}

package dev.groundline.pipeline.importing;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Unit;
import dev.groundline.scene.Waypoint;
import dev.groundline.tiles.GridProjection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a map's cells have moved in its scene, because it has grown at the top or the left, as an isometric one does
 * with each new row. All that was placed on them must move as far.
 */
public record MapGrowth(CellIndex cells, Point pixels, @Nullable Point tileOrigin) {
    private static final Set<String> HEIGHTS = Set.of("top", "y", "baseline");

    /** Null where nothing has moved, or where edits could not all follow, which a merge then refuses to misplace. */
    static @Nullable MapGrowth between(Scene base, Scene edited, Scene fresh, CellIndex cells) {
        if (!(base.tileset() instanceof Tileset old && fresh.tileset() instanceof Tileset now)
                || !old.kinds().isEmpty()
                || Math.min(cells.column(), cells.row()) < 0
                || !Objects.equals(base.tileOrigin(), edited.tileOrigin())
                || !(edited.tileset() instanceof Tileset own && own.kinds().isEmpty())
                || !GridProjection.of(old, Point.ZERO).equals(GridProjection.of(now, Point.ZERO))) {
            return null;
        }
        Point pixels = GridProjection.of(now, fresh)
                .centre(cells.column(), cells.row())
                .minus(GridProjection.of(old, base).centre(0, 0));
        return pixels.equals(Point.ZERO) && cells.equals(new CellIndex(0, 0))
                ? null
                : new MapGrowth(cells, pixels, fresh.tileOrigin());
    }

    public Scene applyTo(Scene scene) {
        return keysOf(scene).withTileOrigin(tileOrigin);
    }

    private <R extends Record> R keysOf(R record) {
        R result = record;
        for (KeySpec key : Keys.of(record).all()) {
            Object value = record instanceof Prop prop && key.name().equals("at") ? prop.position() : key.get(record);
            boolean stays = key.name().equals("offset") || (key.name().equals("at") && !isPlacedInScene(record));
            Object moved = value == null || stays ? value : within(value, key);
            result = Objects.equals(moved, value) ? result : key.with(result, moved);
        }
        return result;
    }

    private Object within(Object value, KeySpec key) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> within(item, key)).toList();
        } else if (value instanceof TileLayer layer) {
            CellGrid grid = layer.cells();
            return cells.equals(new CellIndex(0, 0))
                    ? layer
                    : layer.withCells(CellGrid.of(
                            layer.sheet(),
                            grid.columns() + cells.column(),
                            grid.rows() + cells.row(),
                            (column, row) -> grid.at(column - cells.column(), row - cells.row())));
        } else if (Keys.describes(value)) {
            return keysOf((Record) value);
        } else if (key.unit() == Unit.PIXELS && value instanceof Point point) {
            return moved(point);
        } else if (key.unit() == Unit.PIXELS && value instanceof Waypoint goal) {
            return new Waypoint(moved(goal.at()), goal.level());
        }
        return key.unit() == Unit.PIXELS_Y && HEIGHTS.contains(key.name()) && value instanceof Double y
                ? (Object) (y + pixels.y())
                : value;
    }

    /** Sums are kept to a thousandth of a pixel, as import's own are. */
    private Point moved(Point point) {
        Point sum = point.plus(pixels);
        return new Point(Pixels.round(sum.x() * 1000) / 1000, Pixels.round(sum.y() * 1000) / 1000);
    }

    /** As opposed to from something else, or from the camera. A plane's tiles move with the cells. */
    private static boolean isPlacedInScene(Record record) {
        if (record instanceof Plane plane) {
            return plane.parallax().equals(Factor.ONE) && !(plane.content() instanceof PlaneContent.Tiles);
        }
        return Stream.of("plane", "parent", "on")
                .map(Keys.of(record)::find)
                .allMatch(key -> key == null || key.get(record) == null);
    }
}

package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits an entity's tile to its box, as its render mode says. */
final class EntityFitting {
    private static final int MOST_REPEATS = 1024;

    /** A part of a tile, and where it is drawn. */
    record DrawnPart(Region source, Bounds place) {}

    private EntityFitting() {}

    static List<DrawnPart> parts(JsonNode entity, JsonNode definition, Region tile, Bounds box) {
        Point at = LdtkLevel.pointOf(entity.path("px"));
        Point pivot = LdtkLevel.pointOf(entity.path("__pivot"));
        double across = box.width() / tile.width();
        double down = box.height() / tile.height();
        String mode = textOf(definition, "tileRenderMode");
        if (mode.equals("NineSlice") || (mode.equals("Repeat") && across * down <= MOST_REPEATS)) {
            JsonNode borders = mode.equals("Repeat") ? MissingNode.getInstance() : definition.path("nineSliceBorders");
            return sliced(tile, box, borders, mode.equals("Repeat"));
        }
        double scale =
                mode.equals("FitInside") ? Math.min(across, down) : mode.equals("Cover") ? Math.max(across, down) : 1;
        if (!List.of("FitInside", "Cover", "FullSizeCropped", "FullSizeUncropped")
                .contains(mode)) {
            return List.of(new DrawnPart(tile, box));
        }
        boolean crops = !mode.equals("FullSizeUncropped");
        int width = crops ? (int) Pixels.clamp(Pixels.round(box.width() / scale), 1, tile.width()) : tile.width();
        int height = crops ? (int) Pixels.clamp(Pixels.round(box.height() / scale), 1, tile.height()) : tile.height();
        Region kept = new Region(
                tile.x() + (int) ((tile.width() - width) * pivot.x()),
                tile.y() + (int) ((tile.height() - height) * pivot.y()),
                width,
                height);
        return List.of(new DrawnPart(kept, about(at, pivot, width * scale, height * scale)));
    }

    /** The tile over and over, or else its nine slices, whose borders are listed clockwise from the top. */
    private static List<DrawnPart> sliced(Region tile, Bounds box, JsonNode borders, boolean repeats) {
        List<DrawnPart> parts = new ArrayList<>();
        for (int[] row : spans(
                tile.height(),
                (int) box.height(),
                borders.path(0).asInt(),
                borders.path(2).asInt(),
                repeats)) {
            for (int[] column : spans(
                    tile.width(),
                    (int) box.width(),
                    borders.path(3).asInt(),
                    borders.path(1).asInt(),
                    repeats)) {
                double left = box.left() + column[2];
                double top = box.top() + row[2];
                parts.add(new DrawnPart(
                        new Region(tile.x() + column[0], tile.y() + row[0], column[1], row[1]),
                        new Bounds(left, top, left + column[3], top + row[3])));
            }
        }
        return parts;
    }

    /** Along one side: each part's start and length in the tile, and then in the box. */
    private static List<int[]> spans(int tile, int box, int before, int after, boolean repeats) {
        Stream<int[]> spans = repeats
                ? IntStream.iterate(0, at -> at < box, at -> at + tile)
                        .mapToObj(at -> new int[] {0, Math.min(tile, box - at), at, Math.min(tile, box - at)})
                : Stream.of(
                        new int[] {0, before, 0, before},
                        new int[] {before, tile - before - after, before, box - before - after},
                        new int[] {tile - after, after, box - after, after});
        return spans.filter(span -> span[1] > 0 && span[3] > 0).toList();
    }

    /** The box of a size that has its pivot at a point. */
    static Bounds about(Point at, Point pivot, double width, double height) {
        double left = at.x() - pivot.x() * width;
        double top = at.y() - pivot.y() * height;
        return new Bounds(left, top, left + width, top + height);
    }
}

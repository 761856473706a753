package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One tile of a tileset.
 *
 * @param details its own element, with its properties and collision shapes
 */
record TiledTile(Picture picture, Size size, Element details, Element tileset) {
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int FLIP_DIAGONAL = 1 << 29;
    static final int ID_BITS = (1 << 28) - 1;

    /** How far the tileset shifts its tiles when they are drawn. */
    Point offset() throws IOException {
        Element offset = tileset.first("tileoffset").orElse(null);
        return offset == null ? Point.ZERO : new Point(offset.number("x", 0), offset.number("y", 0));
    }

    /** The point of the picture that lies at an object's position. */
    Point anchor() throws IOException {
        String alignment = tileset.get("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        double x = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double y = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return new Point(x * size.width(), y * size.height()).minus(offset());
    }

    /** Its collision shapes that have an area, in its own pixels. */
    List<List<Point>> collisionShapes() throws IOException {
        List<List<Point>> outlines = new ArrayList<>();
        for (Element group : details.all("objectgroup")) {
            for (Element shape : group.all("object")) {
                outlines.add(MapObject.shape(shape).outline());
            }
        }
        outlines.removeIf(List::isEmpty);
        return outlines;
    }
}

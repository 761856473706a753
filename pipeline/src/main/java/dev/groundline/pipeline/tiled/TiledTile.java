package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.List;

/**
 * One tile of a tileset.
 *
 * @param details its own element, with its class and properties
 * @param collisionShapes in its own pixels
 */
record TiledTile(Picture picture, Size size, Element details, Element tileset, List<List<Point>> collisionShapes) {
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int FLIP_DIAGONAL = 1 << 29;
    static final int ID_BITS = (1 << 28) - 1;

    /** How far the tileset shifts its tiles when they are drawn. */
    Point offset() throws IOException {
        Element offset = tileset.first("tileoffset").orElse(null);
        return offset == null ? Point.ZERO : new Point(offset.number("x", 0), offset.number("y", 0));
    }

    /** The point of the picture that lies at an object's position, given the spare room round it in its own pixels. */
    Point anchor(Point spare) throws IOException {
        String alignment = tileset.get("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        double x = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double y = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return new Point(x * size.width() + (x - 0.5) * spare.x(), y * size.height() + (y - 0.5) * spare.y())
                .minus(offset());
    }

    /** Its collision shapes, or else its whole box if its class or a property says that it blocks, or {@code solid}. */
    List<List<Point>> walls(boolean solid) {
        boolean blocks = Purpose.declaredBlocking(List.of(details))
                .orElse(solid
                        || Purpose.named(CustomProperties.classOf(details))
                                .filter(Purpose::blocks)
                                .isPresent());
        return collisionShapes.isEmpty() && blocks
                ? List.of(new Bounds(0, 0, size.width(), size.height()).corners())
                : collisionShapes;
    }
}

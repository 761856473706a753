package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One tile of a tileset.
 *
 * @param cell its place on its sheet
 * @param details its own element, with its class and properties
 * @param collisionShapes in its own pixels
 */
record TiledTile(
        Cell cell, Picture picture, Size size, Element details, Element tileset, List<List<Point>> collisionShapes) {
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int FLIP_DIAGONAL = 1 << 29;
    static final int THIRD_TURN = 1 << 28;
    static final int ID_BITS = (1 << 28) - 1;

    /** One step of an animation. */
    record TileFrame(int tileId, int millis) {}

    /** Stands for a tile that no tileset has, where that still marks a cell. */
    static TiledTile unknown(Cell cell, Size size) {
        Element none = new Element("tile", Map.of(), List.of(), "");
        return new TiledTile(cell, Picture.DEFAULT, size, none, none, List.of());
    }

    static Point offsetOf(Element owner) throws IOException {
        Element offset = owner.first("tileoffset").orElse(null);
        return offset == null ? Point.ZERO : new Point(offset.number("x", 0), offset.number("y", 0));
    }

    TiledTile withPicture(Picture other) {
        return new TiledTile(cell, other, size, details, tileset, collisionShapes);
    }

    /** Its animation. Tiled also reads one from numbered properties, whose delays are hundredths of a second. */
    List<TileFrame> frames() throws IOException {
        List<TileFrame> frames = new ArrayList<>();
        for (Element frame : details.first("animation").map(Element::children).orElse(List.of())) {
            frames.add(new TileFrame(frame.whole("tileid", 0), Math.max(1, frame.whole("duration", 0))));
        }
        Element properties =
                new Element("tile", frames.isEmpty() ? CustomProperties.texts(details) : Map.of(), List.of(), "");
        for (int i = 0; properties.has("animation-frame" + i) && properties.has("animation-delay" + i); i++) {
            int millis = (int) (10 * properties.number("animation-delay" + i, 0));
            frames.add(new TileFrame(properties.whole("animation-frame" + i, 0), Math.max(1, millis)));
        }
        return frames;
    }

    /** How far the tileset shifts its tiles when they are drawn. */
    Point offset() throws IOException {
        return offsetOf(tileset);
    }

    /** The point of the picture that lies at an object's position, given the spare room round it in its own pixels. */
    Point anchor(Point spare, boolean isometric) throws IOException {
        String alignment = tileset.get("objectalignment", "unspecified")
                .replace("unspecified", isometric ? "bottom" : "bottomleft");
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

package dev.groundline.editor.document.tiles;

import dev.groundline.pipeline.importing.MapGrowth;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;

/** Makes room in a scene for tiles that are painted outside it. */
public final class SceneGrowth {
    private SceneGrowth() {}

    /** A scene that reaches at least as far right and down as an area. Nothing in it moves. */
    public static Scene reaching(Scene scene, Tileset tileset, Bounds area) {
        Size now = scene.extent();
        Size size = new Size(Math.max(now.width(), (int) Math.ceil(area.right())), Math.max(now.height(), (int)
                Math.ceil(area.bottom())));
        if (size.equals(now)) {
            return scene;
        }
        // An isometric map with no origin of its own would move with the scene's middle.
        boolean hangs = tileset.grid() == GridShape.ISOMETRIC;
        return scene.withTileOrigin(hangs ? GridProjection.of(tileset, scene).origin() : scene.tileOrigin())
                .withSize(size);
    }

    /** How far everything must move for an area to lie past the scene's left and top edges. */
    public static Point shiftFor(Bounds area) {
        return new Point(Math.max(0, Math.ceil(-area.left())), Math.max(0, Math.ceil(-area.top())));
    }

    /** A scene that is larger at its left and top, with all that is placed in it moved to match. */
    public static Scene shifted(Scene scene, Tileset tileset, Point shift) {
        Point origin = GridProjection.of(tileset, scene).origin().plus(shift);
        return new MapGrowth(new CellIndex(0, 0), shift, origin)
                .applyTo(scene)
                .withSize(new Size(
                        scene.extent().width() + (int) shift.x(), scene.extent().height() + (int) shift.y()));
    }
}

package dev.groundline.pipeline.export;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.backdrop.Backdrop;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.TileMap;
import dev.groundline.tiles.TilePalette;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedPlane;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks at the planes that are drawn from a few numbers: gradients, hills and weather. */
final class ShapePlanes {
    /** Pixels past its amplitude over which a crest is rounded and smoothed. */
    private static final int CREST_MARGIN = 2;

    private final FilePath file;
    private final Scene scene;
    private final SceneChanges changes;
    private final Assets assets;

    ShapePlanes(FilePath file, Scene scene, SceneChanges changes, Assets assets) {
        this.file = file;
        this.scene = scene;
        this.changes = changes;
        this.assets = assets;
    }

    /** Returns whether any of a plane may show, and then has it cover what is behind. */
    boolean look(Occlusion occlusion, PlacedPlane placed) {
        Plane plane = placed.source();
        // Each spans the view from side to side, wherever it has scrolled to.
        Plane spanning = plane.withAt(new Point(0, plane.at().y()))
                .withParallax(new Factor(0, plane.parallax().y()))
                .withDrift(new Point(0, plane.drift().y()));
        boolean gradient = plane.content() instanceof PlaneContent.Gradient;
        DrawContext context =
                DrawContext.of(spanning, new Point(0, gradient ? placed.period().y() : 0), changes);
        Bounds reach = context.scrolling().reach();
        double y = context.origin().y();
        Bounds drawn = reach;
        if (gradient && !plane.repeat().hasY()) {
            drawn = new Bounds(reach.left(), y, reach.right(), y + placed.size().height());
        } else if (plane.content() instanceof PlaneContent.Hills hills && hills.scatter() == null) {
            drawn = new Bounds(reach.left(), y - hills.amplitude() - CREST_MARGIN, reach.right(), reach.bottom());
        }
        boolean seen = occlusion.shows(drawn, context);

        if (gradient) {
            double bottom = y + placed.size().height();
            cover(occlusion, plane, plane.content(), new Bounds(reach.left(), y, reach.right(), bottom), context);
        } else if (plane.content() instanceof PlaneContent.Hills hills) {
            boolean drifts = plane.drift().x() != 0;
            DrawContext own = drifts ? context : DrawContext.of(plane, Point.ZERO, changes);
            Bounds all = own.scrolling().reach();
            // Of hills that drift, only what lies below the lowest trough stays solid.
            double top = drifts ? y + hills.amplitude() + CREST_MARGIN : all.top();
            cover(
                    occlusion,
                    plane,
                    hills.withScatter(null),
                    new Bounds(all.left(), top, all.right(), all.bottom()),
                    own);
        }
        return seen;
    }

    /** Covers with the quads that some content has in a part of its space. */
    private void cover(Occlusion occlusion, Plane plane, PlaneContent content, Bounds part, DrawContext context) {
        Point origin = context.origin();
        Region window = PixelSet.around(part);
        DrawList list = new DrawList();
        list.begin(
                window.x() - (int) origin.x(),
                window.y() - (int) origin.y(),
                window.width(),
                Math.max(0, window.height()));
        TileMap noTiles = new TileMap(
                new TilePalette(Tileset.DEFAULT, GridProjection.square(scene.view()), file, assets.sprites()));
        Backdrop.of(content, file, scene.view(), assets.sprites(), noTiles, new LookPasses())
                .draw(list, new FrameContext(), plane, 0, 0, 0);
        Map<Bitmap, PictureSight> pictures = new HashMap<>();
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            if (quad.bitmap != null) {
                PictureSight picture =
                        pictures.computeIfAbsent(quad.bitmap, bitmap -> PictureSight.of(List.of(Frame.of(bitmap))));
                occlusion.cover(picture, Affine.of(quad), context);
            } else if (quad.opaque) {
                Point corner = origin.plus(quad.x, quad.y);
                occlusion.cover(
                        new Bounds(corner.x(), corner.y(), corner.x() + quad.width, corner.y() + quad.height), context);
            }
        }
    }
}

package dev.groundline.backdrop;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.LayerPainter;
import dev.groundline.tiles.TileMap;
import java.util.List;

/** Tiles as decoration. With nobody among them, sorted layers and tall tiles are drawn in the grid's order. */
public record TilesBackdrop(TileMap map, LayerPainter painter, int width, int height, int overhang)
        implements Backdrop {
    private static final List<TileLayer.Place> PLACES = List.of(TileLayer.Place.values());

    /** It shares what it can with {@code earlier}. */
    public static TilesBackdrop of(PlaneContent.Tiles tiles, TileMap earlier, LookPasses looks) {
        TileMap map = earlier.revisedTo(tiles.tiles(), tiles.layers());
        Bounds cells = map.bounds();
        Bounds drawn = map.drawnBounds();
        double overhang = Math.max(
                Math.max(-drawn.left(), drawn.right() - cells.right()),
                Math.max(-drawn.top(), drawn.bottom() - cells.bottom()));
        return new TilesBackdrop(
                map, new LayerPainter(looks), side(cells.right()), side(cells.bottom()), side(overhang));
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        painter.begin(
                plane.id(),
                plane.look().isSmooth(frameContext.smooth()),
                shownTicks,
                frameContext.coarseness(),
                x,
                y,
                null);
        for (int i = 0; i < PLACES.size(); i++) {
            painter.draw(list, map, PLACES.get(i), Appearance.DEFAULT, TileMap.Filter.ALL);
        }
    }

    private static int side(double pixels) {
        return (int) Pixels.clamp(Math.ceil(pixels), 0, 1 << 29);
    }
}

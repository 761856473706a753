package dev.groundline.backdrop;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Plane;
import dev.groundline.tiles.TileMap;

/** Rows of tiles as decoration. Tall ones are drawn row by row with the rest. */
record TilesBackdrop(TileMap map) implements Backdrop {
    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        map.draw(list, x, y, shownTicks, TileMap.Filter.ALL);
    }

    @Override
    public int width() {
        return (int) map.bounds().right();
    }

    @Override
    public int height() {
        return (int) map.bounds().bottom();
    }

    @Override
    public int overhang() {
        return Math.max(map.overhangRight(), map.overhangTop());
    }
}

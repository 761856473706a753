package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * Paints {@link StillTiles}, within a budget of work for each frame and one of memory. Work is counted in pixels and not
 * in time, so the same frames always hold the same quads.
 */
public final class TileBaker {
    /** Pixels a side. With its border it is a power of two, and so packs a page of the atlas. */
    static final int SIDE = 254;

    /** About 100 MB. */
    private static final int MOST_TILES = 384;

    /** No tile outside the window is begun once a frame has done this much work, in pixels laid unfiltered. That is about 2 ms. */
    private static final int BUDGET = 1 << 20;

    /** Tiles that already show may take so many budgets, since their quads are slow to paint meanwhile. */
    private static final int BUDGETS_IN_WINDOW = 3;

    /** A scene opens from black, so a long first frame is not seen. */
    private static final int BUDGETS_IN_FIRST_FRAME = 64;

    private static final int FILTERED_PIXEL = 4;
    private static final int SHRUNK_PIXEL = 8;

    /** The work of clearing, outlining and uploading a tile. */
    private static final int TILE_WORK = 2 * SIDE * SIDE;

    /** What a painter spends on a quad besides its pixels. */
    private static final int QUAD_WORK = 400;

    /** A tile must spare a painter at least this much work. */
    private static final int LEAST_GAIN = SIDE * SIDE / 8;

    private final LookPasses looks;
    private final LiveTiles tiles = new LiveTiles();
    private final BandPainter painter = new BandPainter();
    private final DrawList baked = new DrawList();
    private double spent;
    private long frames;

    /** @param looks the passes that shrink and grade what the tiles hold */
    public TileBaker(LookPasses looks) {
        this.looks = looks;
    }

    public void beginFrame() {
        tiles.beginFrame();
        spent = 0;
        frames++;
    }

    boolean hasBudget(boolean inWindow) {
        int budgets = !inWindow ? 1 : frames == 1 ? BUDGETS_IN_FIRST_FRAME : BUDGETS_IN_WINDOW;
        // What shows must be shrunk whether or not it is baked, but what lies ahead can wait for the next frame.
        double shrinking = inWindow ? 0 : looks.bakedInFrame() * SHRUNK_PIXEL;
        return spent + shrinking < budgets * BUDGET && tiles.inUse() < MOST_TILES;
    }

    /** A tile is kept for as long as each frame looks for it. */
    @Nullable
    Bitmap find(long hash) {
        return tiles.find(hash);
    }

    /** Paints the first quads of a list whose window is a tile. */
    Bitmap bake(long hash, DrawList part, int count) {
        baked.begin(part.left(), part.top(), SIDE, SIDE);
        spent += TILE_WORK;
        for (int i = 0; i < count; i++) {
            spent += work(baked.addCopy(part.get(i)), part);
        }
        Bitmap tile = tiles.take(hash, SIDE, SIDE);
        painter.paint(baked, tile.pixels(), part.top(), part.bottom());
        return tile;
    }

    /** How many of a tile's first quads to bake: all that can be one quad, or none where that gains too little. */
    static int worthBaking(DrawList part) {
        double work = 0;
        double area = 0;
        int count = 0;
        for (; count < part.stillCount(); count++) {
            Quad quad = part.get(count);
            if (quad.blend != BlendMode.NORMAL || quad.unlit) {
                break;
            }
            work += work(quad, part);
            area += area(quad, part);
        }
        return work - Math.min(area, SIDE * SIDE) < LEAST_GAIN ? 0 : count;
    }

    static boolean isSolid(Bitmap tile) {
        int all = -1;
        for (int pixel : tile.pixels()) {
            all &= pixel;
        }
        return all >>> 24 == 255;
    }

    private static double work(Quad quad, DrawList part) {
        return QUAD_WORK + area(quad, part) * (quad.smooth ? FILTERED_PIXEL : 1);
    }

    private static double area(Quad quad, DrawList part) {
        return (Math.min(quad.right(), part.right()) - Math.max(quad.left(), part.left()))
                * (Math.min(quad.bottom(), part.bottom()) - Math.max(quad.top(), part.top()));
    }
}

package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Seeded;

/**
 * Blurs quads as one picture. The picture is cut into tiles on a grid that moves with it. A tile is known by a hash of
 * the quads that reach it, so it is baked again only when they change.
 */
final class BlurredTiles {
    final TileAxis across = new TileAxis();
    final TileAxis down = new TileAxis();

    private final BakeCache cache;
    private final BandPainter painter;
    private final DrawList part = new DrawList();
    private double deviation;
    private int reach;
    private int step;
    private int margin;

    BlurredTiles(BakeCache cache, BandPainter painter) {
        this.cache = cache;
        this.painter = painter;
    }

    void setDeviation(double deviation) {
        this.deviation = deviation;
        reach = GaussianBlur.reach(deviation);
        step = Math.max(cache.coarseness(), GaussianBlur.step(deviation));
        margin = GaussianBlur.margin(deviation, step);
        // Wider tiles spend less on their margins.
        across.side = down.side = (int) Pixels.clamp(Integer.highestOneBit(8 * margin), 256, 1024);
    }

    /** Starts a list on all that bears on the tiles that touch a window. */
    void beginAround(DrawList list, int left, int top, int right, int bottom) {
        int from = across.tileStart(left) - margin;
        int upper = down.tileStart(top) - margin;
        list.begin(from, upper, across.tileEnd(right - 1) + margin - from, down.tileEnd(bottom - 1) + margin - upper);
    }

    /** Adds to a list the blur of the quads of {@code picture} from {@code first} up to {@code end}. */
    void add(DrawList picture, int first, int end, DrawList list) {
        across.clearPaint();
        down.clearPaint();
        for (int i = first; i < end; i++) {
            include(picture.get(i));
        }
        int left = across.paintFrom(list.left(), reach);
        int right = across.paintTo(list.right(), reach);
        int bottom = down.paintTo(list.bottom(), reach);
        for (int y = down.paintFrom(list.top(), reach); y < bottom; y = down.tileEnd(y)) {
            for (int x = left; x < right; x = across.tileEnd(x)) {
                addTile(picture, first, end, x, y, list);
            }
        }
    }

    private void addTile(DrawList picture, int first, int end, int x, int y, DrawList list) {
        int tileLeft = across.tileStart(x);
        int tileTop = down.tileStart(y);
        part.begin(
                tileLeft - margin,
                tileTop - margin,
                across.tileEnd(x) - tileLeft + 2 * margin,
                down.tileEnd(y) - tileTop + 2 * margin);
        across.clearPaint();
        down.clearPaint();
        long hash = BakeCache.hash(BakeCache.hash(cache.coarseness(), deviation), part.width(), part.height());
        hash = down.hashEdges(across.hashEdges(hash, part.left(), part.width()), part.top(), part.height());
        for (int i = first; i < end; i++) {
            Quad quad = picture.get(i);
            if (LookPass.touches(quad, part)) {
                include(quad);
                hash = hash(hash, quad);
            }
        }
        // Only the painted part of the tile is kept.
        int left = tileLeft + (across.paintFrom(tileLeft, reach) - tileLeft) / step * step;
        int top = tileTop + (down.paintFrom(tileTop, reach) - tileTop) / step * step;
        int width = across.paintTo(across.tileEnd(x), reach) - left;
        int height = down.paintTo(down.tileEnd(y), reach) - top;
        if (across.hasPaint() && width > 0 && height > 0) {
            Bitmap tile = cache.find(hash);
            if (tile == null) {
                part.begin(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
                tile = cache.keep(hash, bake(picture, first, end));
            }
            list.style(picture.get(first).owner, 1, false);
            list.blend(picture.get(first).blend);
            list.image(tile, cache.coarseness(), 0, 0, cache.coarseness(), left, top);
        }
    }

    private void include(Quad quad) {
        across.addPaint(quad.left(), quad.right());
        down.addPaint(quad.top(), quad.bottom());
    }

    private long hash(long earlier, Quad quad) {
        Bitmap bitmap = quad.bitmap;
        long hash = Seeded.hash(earlier, bitmap == null ? quad.color : bitmap.serial() << 32 | quad.tint);
        if (bitmap == null && quad.isUpright()) {
            // A fill ends with the window, wherever that is.
            hash = BakeCache.hash(hash, Math.max(0, quad.left() - part.left()), Math.max(0, quad.top() - part.top()));
            return BakeCache.hash(
                    hash, Math.max(0, part.right() - quad.right()), Math.max(0, part.bottom() - quad.bottom()));
        }
        hash = BakeCache.hash(hash, quad.x - part.left(), quad.y - part.top());
        hash = BakeCache.hash(BakeCache.hash(hash, quad.a, quad.b), quad.c, quad.d);
        return BakeCache.hash(hash, quad.opacity, quad.smooth ? 1 : 0);
    }

    /** Paints the window of {@link #part}, and blurs all but its margin. */
    private Bitmap bake(DrawList picture, int first, int end) {
        for (int i = first; i < end; i++) {
            if (LookPass.touches(picture.get(i), part)) {
                // The picture blends as a whole, in the mode of its first quad.
                part.addCopy(picture.get(i)).blend = BlendMode.NORMAL;
            }
        }
        int[] pixels = new int[part.width() * part.height()];
        painter.paint(part, pixels, part.top(), part.bottom());
        across.extendEdges(pixels, part.left(), part.width(), 1, part.height(), part.width());
        down.extendEdges(pixels, part.top(), part.height(), part.width(), part.width(), 1);
        return GaussianBlur.apply(new Bitmap(part.width(), part.height(), pixels), deviation, step, cache.coarseness());
    }
}

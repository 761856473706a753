package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Seeded;
import java.util.Arrays;
import java.util.Objects;

/**
 * Blurs quads as one picture. The picture is cut into tiles on a grid that moves with it. A tile is known by a hash of
 * the quads that reach it, so it is baked again only when they change.
 */
final class BlurredTiles {
    private static final int SOLID = 0xff000000;

    final TileAxis across = new TileAxis();
    final TileAxis down = new TileAxis();

    private final BakeCache cache;
    private final BandPainter painter;
    private final DrawList part = new DrawList();
    private final DrawList single = new DrawList();
    private final GaussianBlur blur = new GaussianBlur();
    private int[] pixels = new int[0];
    private int[] alphas = new int[0];
    private boolean moving;
    private double deviation;
    private int reach;
    private int step;
    private int margin;

    BlurredTiles(BakeCache cache, BandPainter painter) {
        this.cache = cache;
        this.painter = painter;
    }

    void setDeviation(double deviation, boolean moving) {
        this.deviation = deviation;
        reach = GaussianBlur.reach(deviation);
        step = Math.max(cache.coarseness(), GaussianBlur.step(deviation));
        margin = GaussianBlur.margin(deviation, step);
        // Wider tiles spend less on their margins, and narrower ones follow what moves more closely.
        across.side = down.side = (int) Pixels.clamp(Integer.highestOneBit(8 * margin), moving ? 128 : 256, 1024);
    }

    /** Starts a list on all that bears on the tiles that touch a window. */
    void beginAround(DrawList list, int left, int top, int right, int bottom) {
        int from = across.tileStart(left) - margin;
        int upper = down.tileStart(top) - margin;
        list.begin(from, upper, across.tileEnd(right - 1) + margin - from, down.tileEnd(bottom - 1) + margin - upper);
    }

    /**
     * Adds the blur of a picture to a list; a {@code moving} one is not kept once it has changed. A thing in it that has a blend mode mixes with the picture's own paint, and is
     * also laid under the picture, where it mixes with whatever shows through.
     */
    void add(DrawList picture, boolean moving, DrawList list) {
        this.moving = moving;
        int firstNormal = picture.size();
        for (int first = 0, end = 1; first < picture.size(); first = end++) {
            Quad quad = picture.get(first);
            while (end < picture.size()
                    && picture.get(end).blend == quad.blend
                    && Objects.equals(picture.get(end).owner, quad.owner)) {
                end++;
            }
            if (quad.blend == BlendMode.NORMAL) {
                firstNormal = Math.min(firstNormal, first);
            } else {
                add(picture, first, end, list);
            }
        }
        add(picture, firstNormal, picture.size(), list);
    }

    /** Adds the blur of the quads from {@code first} up to {@code end}, in the mode of the first. */
    private void add(DrawList picture, int first, int end, DrawList list) {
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
                hash = hash(
                        quad.blend == picture.get(first).blend
                                ? hash
                                : Seeded.hash(hash, quad.blend.name().hashCode()),
                        quad);
            }
        }
        // Only the painted part of the tile is kept.
        int left = tileLeft + (across.paintFrom(tileLeft, reach) - tileLeft) / step * step;
        int top = tileTop + (down.paintFrom(tileTop, reach) - tileTop) / step * step;
        int width = across.paintTo(across.tileEnd(x), reach) - left;
        int height = down.paintTo(down.tileEnd(y), reach) - top;
        if (across.hasPaint() && width > 0 && height > 0) {
            Bitmap tile = moving ? cache.live.find(hash) : cache.find(hash);
            if (tile == null) {
                int columns = (width - 1) / cache.coarseness() + 1;
                int rows = (height - 1) / cache.coarseness() + 1;
                tile = moving
                        ? cache.live.take(hash, columns, rows)
                        : cache.keep(hash, new Bitmap(columns, rows, new int[columns * rows]));
                part.begin(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
                bake(picture, first, end, tile);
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
        hash = BakeCache.hash(BakeCache.hash(hash, quad.sourceX, quad.sourceY), quad.width, quad.height);
        return BakeCache.hash(hash, quad.opacity, quad.smooth ? 1 : 0);
    }

    /** Paints the window of {@link #part}, and blurs all but its margin. */
    private void bake(DrawList picture, int first, int end, Bitmap tile) {
        int count = part.width() * part.height();
        if (pixels.length < count) {
            pixels = new int[count];
        }
        Arrays.fill(pixels, 0, count, 0);
        for (int i = first; i < end; i++) {
            if (LookPass.touches(picture.get(i), part)) {
                // Only what the hash knows may bear on the tile, so neither its place in the view nor the noise of
                // rounding.
                single.begin(0, 0, part.width(), part.height());
                Quad quad = single.addCopy(picture.get(i));
                quad.x = BakeCache.rounded(quad.x - part.left());
                quad.y = BakeCache.rounded(quad.y - part.top());
                if (quad.blend == picture.get(first).blend) {
                    quad.blend = BlendMode.NORMAL;
                    painter.paint(single, pixels, 0, part.height());
                } else {
                    mixWithPaint(count);
                }
            }
        }
        across.extendEdges(pixels, part.left(), part.width(), 1, part.height(), part.width());
        down.extendEdges(pixels, part.top(), part.height(), part.width(), part.width(), 1);
        blur.apply(pixels, part.width(), part.height(), deviation, step, cache.coarseness(), tile);
    }

    /** Blends {@link #single} with the colours that are there, and leaves their alpha as it is. */
    private void mixWithPaint(int count) {
        if (alphas.length < count) {
            alphas = new int[pixels.length];
        }
        for (int i = 0; i < count; i++) {
            alphas[i] = pixels[i] & SOLID;
            pixels[i] = Bitmap.unpremultiply(pixels[i]) | SOLID;
        }
        painter.paint(single, pixels, 0, part.height());
        for (int i = 0; i < count; i++) {
            pixels[i] = Bitmap.premultiply((pixels[i] & ~SOLID) | alphas[i]);
        }
    }
}

package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Seeded;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Blurs quads as one picture. The picture is cut into tiles on a grid that moves with it. A tile is known by a hash of
 * the quads that reach it, so it is baked again only when they change.
 */
final class BlurredTiles {
    private static final int LEAST_LIVE_SIDE = 32;

    /** The modes in which what takes no light is laid over the rest, in their order. */
    private static final BlendMode[] UNLIT_MODES = {BlendMode.NORMAL, BlendMode.SCREEN, BlendMode.ADD};

    final TileAxis across = new TileAxis();
    final TileAxis down = new TileAxis();

    private final BakeCache cache;
    private final DrawList part = new DrawList();
    private final BlurLayer layer = new BlurLayer();
    private final GaussianBlur blur = new GaussianBlur();
    private Bitmap cover = Bitmap.live(0, 0);
    private boolean moving;
    private double deviation;
    private int reach;
    private int step;
    private int margin;

    /** The layer in hand is made from the picture's quads from {@code first} up to {@code end}. */
    private int first, end;

    BlurredTiles(BakeCache cache) {
        this.cache = cache;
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
     * Adds the blur of a picture to a list; a {@code moving} one is not kept once it has changed. A thing in it that has
     * a blend mode mixes with the picture's own paint, and is also laid under the picture, where it mixes with whatever
     * shows through.
     */
    void add(DrawList picture, boolean moving, DrawList list) {
        this.moving = moving;
        for (first = 0, end = 1; first < picture.size(); first = end++) {
            Quad quad = picture.get(first);
            while (end < picture.size()
                    && BlurLayer.holds(quad, picture.get(end))
                    && Objects.equals(picture.get(end).owner, quad.owner)) {
                end++;
            }
            if (quad.blend != BlendMode.NORMAL && !BlurLayer.glowsUnlit(quad)) {
                addLayer(picture, quad, list);
            }
        }
        first = 0;
        end = picture.size();
        addLayer(picture, firstOf(picture, BlendMode.NORMAL, false, picture), list);
        for (BlendMode mode : UNLIT_MODES) {
            addLayer(picture, firstOf(picture, mode, true, picture), list);
        }
    }

    private static @Nullable Quad firstOf(DrawList picture, BlendMode mode, boolean unlit, DrawList window) {
        for (int i = 0; i < picture.size(); i++) {
            if (picture.get(i).blend == mode
                    && picture.get(i).unlit == unlit
                    && picture.get(i).touches(window)) {
                return picture.get(i);
            }
        }
        return null;
    }

    private void addLayer(DrawList picture, @Nullable Quad leader, DrawList list) {
        if (leader == null) {
            return;
        }
        across.clearPaint();
        down.clearPaint();
        for (int i = first; i < end; i++) {
            include(picture.get(i), leader);
        }
        int left = across.paintFrom(list.left(), reach);
        int right = across.paintTo(list.right(), reach);
        int bottom = down.paintTo(list.bottom(), reach);
        for (int y = down.paintFrom(list.top(), reach); y < bottom; y = down.tileEnd(y)) {
            for (int x = left; x < right; x = across.tileEnd(x)) {
                addTile(picture, leader, x, y, list);
            }
        }
    }

    private void addTile(DrawList picture, Quad leader, int x, int y, DrawList list) {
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
        hash = hashLayer(hash, leader);

        for (int i = first; i < end; i++) {
            Quad quad = picture.get(i);
            if (quad.touches(part)) {
                include(quad, leader);
                hash = BakeCache.hash(BlurLayer.holds(leader, quad) ? hash : hashLayer(hash, quad), quad, part);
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
                tile = newTile(hash, (width - 1) / cache.coarseness() + 1, (height - 1) / cache.coarseness() + 1);
                part.begin(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
                bake(picture, leader, tile);
                if (leader.blend == BlendMode.NORMAL) {
                    makeUpFor(picture, leader.unlit ? null : firstOf(picture, BlendMode.NORMAL, true, part), tile);
                    makeUpFor(picture, firstOf(picture, BlendMode.SCREEN, true, part), tile);
                }
            }
            int from = list.size();
            list.style(leader.owner, 1, false);
            list.blend(leader.blend);
            list.image(tile, cache.coarseness(), 0, 0, cache.coarseness(), left, top);
            if (leader.unlit) {
                list.markUnlit(from);
            }
        }
    }

    private static long hashLayer(long hash, Quad quad) {
        return Seeded.hash(hash, 2L * quad.blend.name().hashCode() + (quad.unlit ? 1 : 0));
    }

    private void include(Quad quad, Quad leader) {
        if (BlurLayer.holds(leader, quad)) {
            across.addPaint(quad.left(), quad.right());
            down.addPaint(quad.top(), quad.bottom());
        }
    }

    private Bitmap newTile(long hash, int width, int height) {
        return moving
                ? cache.live.take(hash, liveSide(width), liveSide(height))
                : cache.keep(hash, new Bitmap(width, height, new int[width * height]));
    }

    /** Live bitmaps come in few sizes, so that they can be used again. */
    private static int liveSide(int length) {
        return Math.max(LEAST_LIVE_SIDE, Integer.highestOneBit(2 * length - 1));
    }

    /** Paints a layer in the window of {@link #part}, and blurs all but its margin. */
    private void bake(DrawList picture, Quad leader, Bitmap tile) {
        int[] pixels = layer.paint(picture, first, end, leader, part);
        across.extendEdges(pixels, part.left(), part.width(), 1, part.height(), part.width());
        down.extendEdges(pixels, part.top(), part.height(), part.width(), part.width(), 1);
        blur.apply(pixels, part.width(), part.height(), deviation, step, cache.coarseness(), tile);
    }

    /** A tile has already lost what a later layer covers, and must not lose it twice. */
    private void makeUpFor(DrawList picture, @Nullable Quad later, Bitmap tile) {
        if (later == null) {
            return;
        }
        if (cover.width() < tile.width() || cover.height() < tile.height()) {
            cover = Bitmap.live(Math.max(cover.width(), tile.width()), Math.max(cover.height(), tile.height()));
        }
        bake(picture, later, cover);
        BlurLayer.makeUpFor(cover, later.blend, tile);
    }
}

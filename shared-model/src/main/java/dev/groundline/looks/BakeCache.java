package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Seeded;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Baked bitmaps, by a 64-bit hash of all that went into each. Nothing is ever out of date: a changed picture has another
 * hash, and the least recently used go once the budget is spent. Finding one allocates nothing.
 */
final class BakeCache {
    /** Pixels, of four bytes each. Only what the last two frames showed is kept beyond it. */
    static final long BUDGET = 24L << 20;

    /** What an entry costs beside its bitmap, in pixels' worth of memory. */
    private static final int OVERHEAD = 64;

    private static final double PRECISION = 0x1p20;

    private final Map<BakeKey, Baked> entries = new LinkedHashMap<>(16, 0.75f, true);
    final LiveTiles live = new LiveTiles();
    private final BakeKey probe = new BakeKey();
    private long pixels;
    private long frame;
    private long madeInFrame;
    private int coarseness = 1;

    /** Adds a number to a hash. Numbers that differ only by the noise of rounding count as one. */
    static long hash(long hash, double value) {
        return Seeded.hash(hash, (long) (rounded(value) * PRECISION));
    }

    /** A number as a hash knows it. */
    static double rounded(double value) {
        return Math.floor(value * PRECISION + 0.4321) / PRECISION;
    }

    static long hash(long hash, double one, double other) {
        return hash(hash(hash, one), other);
    }

    /** Adds how a quad looks in a tile's window, wherever that lies in the view. */
    static long hash(long earlier, Quad quad, DrawList tile) {
        Bitmap bitmap = quad.bitmap;
        long hash = Seeded.hash(earlier, bitmap == null ? quad.color : bitmap.serial() << 32 | quad.tint);
        if (bitmap == null && quad.isUpright()) {
            // A fill ends with the window, wherever that is.
            hash = hash(hash, Math.max(0, quad.left() - tile.left()), Math.max(0, quad.top() - tile.top()));
            return hash(hash, Math.max(0, tile.right() - quad.right()), Math.max(0, tile.bottom() - quad.bottom()));
        }
        hash = hash(hash, quad.x - tile.left(), quad.y - tile.top());
        hash = hash(hash(hash, quad.a, quad.b), quad.c, quad.d);
        hash = hash(hash(hash, quad.sourceX, quad.sourceY), quad.width, quad.height);
        return hash(hash(hash, quad.haze), quad.opacity, quad.smooth ? 1 : 0);
    }

    void beginFrame(int coarseness) {
        frame++;
        madeInFrame = 0;
        live.beginFrame();
        this.coarseness = coarseness;
    }

    /** How many scene pixels, each way, this frame paints as one. */
    int coarseness() {
        return coarseness;
    }

    long pixels() {
        return pixels;
    }

    /** The pixels that this frame has had to bake so far. */
    long madeInFrame() {
        return madeInFrame;
    }

    @Nullable
    Bitmap find(long hash) {
        probe.hash = hash;
        Baked found = entries.get(probe);
        if (found == null) {
            return null;
        }
        found.lastFrame = frame;
        return found.bitmap;
    }

    /** Keeps a bitmap that was not found, and returns it. */
    Bitmap keep(long hash, Bitmap bitmap) {
        BakeKey key = new BakeKey();
        key.hash = hash;
        entries.put(key, new Baked(bitmap, frame));
        pixels += bitmap.pixels().length + OVERHEAD;
        madeInFrame += bitmap.pixels().length;
        for (Iterator<Baked> oldestFirst = entries.values().iterator(); pixels > BUDGET; oldestFirst.remove()) {
            Baked oldest = oldestFirst.next();
            if (oldest.lastFrame >= frame - 1) {
                break;
            }
            pixels -= oldest.bitmap.pixels().length + OVERHEAD;
        }
        return bitmap;
    }

    private static final class BakeKey {
        long hash;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof BakeKey key && key.hash == hash;
        }

        @Override
        public int hashCode() {
            return (int) hash;
        }
    }

    private static final class Baked {
        final Bitmap bitmap;
        long lastFrame;

        Baked(Bitmap bitmap, long lastFrame) {
            this.bitmap = bitmap;
            this.lastFrame = lastFrame;
        }
    }
}

package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Baked tiles, by a hash of what they hold. One is kept only while it shows, and its bitmap is then filled again
 * for another, so that steady motion allocates nothing.
 */
final class LiveTiles {

    /** A bitmap that has not shown for this many frames is dropped. */
    private static final int IDLE_FRAMES = 600;

    private final List<LiveTile> tiles = new ArrayList<>();
    private long frame;
    private int inUse;

    private static final class LiveTile {
        final Bitmap bitmap;
        long hash;
        long lastFrame;

        LiveTile(Bitmap bitmap) {
            this.bitmap = bitmap;
        }
    }

    void beginFrame() {
        frame++;
        inUse = 0;
        for (int i = tiles.size() - 1; i >= 0; i--) {
            long idle = frame - tiles.get(i).lastFrame;
            inUse += idle == 1 ? 1 : 0;
            if (idle > IDLE_FRAMES) {
                tiles.remove(i);
            }
        }
    }

    /** How many the last frame showed, and this one has taken. */
    int inUse() {
        return inUse;
    }

    @Nullable
    Bitmap find(long hash) {
        for (int i = 0; i < tiles.size(); i++) {
            LiveTile tile = tiles.get(i);
            if (tile.hash == hash) {
                tile.lastFrame = frame;
                return tile.bitmap;
            }
        }
        return null;
    }

    /** A clear bitmap of a size, for a hash that was not found. The last two frames do not show it. */
    Bitmap take(long hash, int width, int height) {
        LiveTile taken = null;
        for (int i = 0; i < tiles.size() && taken == null; i++) {
            LiveTile tile = tiles.get(i);
            boolean fits = tile.bitmap.width() == width && tile.bitmap.height() == height;
            taken = fits && tile.lastFrame < frame - 1 ? tile : null;
        }
        if (taken == null) {
            taken = new LiveTile(Bitmap.live(width, height));
            tiles.add(taken);
        }
        inUse++;
        taken.hash = hash;
        taken.lastFrame = frame;
        taken.bitmap.renew();
        return taken.bitmap;
    }
}

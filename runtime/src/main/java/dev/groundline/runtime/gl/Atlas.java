package dev.groundline.runtime.gl;

import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.art.Bitmap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The textures that hold bitmaps. A bitmap is cut into square parts that fit a page, and each part is uploaded when it is
 * first drawn. Small parts share pages. Each has a border of one pixel, copied from its neighbours in the bitmap or from
 * its own edge, so that filtering neither bleeds nor leaves a seam.
 */
final class Atlas implements Disposable {
    /** A page that has not been drawn for this many frames is freed. */
    static final int IDLE_FRAMES = 600;

    /** Live bitmaps come as a game runs, so their pages are small enough to be made in passing. */
    private static final int LIVE_PAGE_SIDE = 1024;

    private static final int ROWS_PER_UPLOAD = 64;

    private final int pageSide;
    private final Map<Bitmap, @Nullable AtlasRegion[]> parts = new WeakHashMap<>();
    private final List<AtlasPage> pages = new ArrayList<>();
    private final IntBuffer staging;
    private long frame;

    /** A part of a bitmap, whose pixel {@code (u, v)} is at {@code (u + shiftX, v + shiftY)} in the page. */
    static final class AtlasRegion {
        final AtlasPage page;
        final int shiftX;
        final int shiftY;

        /** That of the bitmap when it was last uploaded. */
        private long serial;

        AtlasRegion(AtlasPage page, int shiftX, int shiftY) {
            this.page = page;
            this.shiftX = shiftX;
            this.shiftY = shiftY;
        }
    }

    Atlas(int pageSide) {
        this.pageSide = pageSide;
        staging = BufferUtils.newIntBuffer(pageSide * ROWS_PER_UPLOAD);
    }

    /** Pixels a side of a part, without its border. */
    int partSide() {
        return pageSide - 2;
    }

    /** The part in a column and row of a bitmap's parts. This may change which texture is bound. */
    AtlasRegion part(Bitmap bitmap, int column, int row) {
        int columns = (bitmap.width() - 1) / partSide() + 1;
        @Nullable AtlasRegion[] known = parts.get(bitmap);
        if (known == null) {
            known = new AtlasRegion[columns * ((bitmap.height() - 1) / partSide() + 1)];
            parts.put(bitmap, known);
        }
        AtlasRegion part = known[row * columns + column];
        int left = column * partSide();
        int top = row * partSide();
        int width = Math.min(partSide(), bitmap.width() - left);
        int height = Math.min(partSide(), bitmap.height() - top);
        if (part == null || part.page.isDisposed()) {
            int side = bitmap.isLive() ? Math.min(pageSide, LIVE_PAGE_SIDE) : pageSide;
            part = place(side, width + 2, height + 2, left - 1, top - 1);
            known[row * columns + column] = part;
        }
        if (part.serial != bitmap.serial()) {
            upload(bitmap, left, top, width, height, part);
        }
        part.page.lastUsed = frame;
        return part;
    }

    void endFrame() {
        frame++;
        for (int i = pages.size() - 1; i >= 0; i--) {
            if (frame - pages.get(i).lastUsed > IDLE_FRAMES) {
                pages.remove(i).texture.dispose();
            }
        }
    }

    long bytes() {
        return pages.stream()
                .mapToLong(page -> 4L * page.texture.getWidth() * page.texture.getHeight())
                .sum();
    }

    /** Forgets every bitmap. One shared page is kept for the next scene, since a new one is slow to make. */
    void clear() {
        Optional<AtlasPage> kept = pages.stream()
                .filter(page -> page.texture.getWidth() == pageSide && page.texture.getHeight() == pageSide)
                .findFirst();
        kept.ifPresent(pages::remove);
        dispose();
        kept.ifPresent(AtlasPage::empty);
        kept.ifPresent(pages::add);
    }

    @Override
    public void dispose() {
        pages.forEach(page -> page.texture.dispose());
        pages.clear();
        parts.clear();
    }

    private void upload(Bitmap bitmap, int left, int top, int width, int height, AtlasRegion part) {
        part.serial = bitmap.serial();
        int[] pixels = bitmap.pixels();
        for (int first = top - 1; first <= top + height; first += ROWS_PER_UPLOAD) {
            int rows = Math.min(ROWS_PER_UPLOAD, top + height + 1 - first);
            staging.clear();
            for (int y = first; y < first + rows; y++) {
                int start = Math.max(0, Math.min(bitmap.height() - 1, y)) * bitmap.width();
                staging.put(pixels[start + Math.max(0, left - 1)])
                        .put(pixels, start + left, width)
                        .put(pixels[start + Math.min(bitmap.width() - 1, left + width)]);
            }
            part.page.write(left - 1 + part.shiftX, first + part.shiftY, width + 2, rows, staging.flip());
        }
    }

    /** Finds room, on a page with a given side, for a rectangle whose top left is at {@code left}, {@code top} in its bitmap. */
    private AtlasRegion place(int side, int width, int height, int left, int top) {
        boolean large = Math.max(width, height) > side / 2;
        for (int i = 0; !large && i < pages.size(); i++) {
            GridPoint2 corner =
                    pages.get(i).texture.getWidth() == side ? pages.get(i).reserve(width, height) : null;
            if (corner != null) {
                return new AtlasRegion(pages.get(i), corner.x - left, corner.y - top);
            }
        }
        AtlasPage page = large ? new AtlasPage(width, height) : new AtlasPage(side, side);
        page.reserve(width, height);
        pages.add(page);
        return new AtlasRegion(page, -left, -top);
    }
}

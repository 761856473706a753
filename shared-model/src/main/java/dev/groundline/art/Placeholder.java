package dev.groundline.art;

import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;

/** The chequered box that stands in for art that cannot be shown. */
final class Placeholder {
    private static final int USUAL_SIDE = 64;
    private static final int LARGEST_SIDE = 512;
    private static final int SQUARE = 8;
    private static final int BORDER = 2;
    private static final int LIGHT = 0xffe8559b;
    private static final int DARK = 0xff3a2140;
    private static final Bitmap USUAL = draw(USUAL_SIDE, USUAL_SIDE);

    private Placeholder() {}

    /** As large as one frame, where the picture's keys say how large that is. */
    static Bitmap of(Picture picture) {
        if (picture.frames() instanceof Frames.Grid grid) {
            return draw(fit(grid.width()), fit(grid.height()));
        }
        Region region = picture.region();
        return region == null ? USUAL : draw(fit(region.width()), fit(region.height()));
    }

    private static int fit(int side) {
        return Math.max(1, Math.min(LARGEST_SIDE, side));
    }

    private static Bitmap draw(int width, int height) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean border = Math.min(Math.min(x, y), Math.min(width - 1 - x, height - 1 - y)) < BORDER;
                pixels[y * width + x] = border || (x / SQUARE + y / SQUARE) % 2 == 0 ? LIGHT : DARK;
            }
        }
        return new Bitmap(width, height, pixels);
    }
}

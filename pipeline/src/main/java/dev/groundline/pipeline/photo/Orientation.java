package dev.groundline.pipeline.photo;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.groundline.art.Bitmap;
import java.io.IOException;
import java.util.Set;

/** EXIF's eight ways of holding a camera, numbered from 1. */
final class Orientation {
    static final int UPRIGHT = 1;

    private Orientation() {}

    /** Takes EXIF data from its TIFF header on. */
    static int inExif(byte[] tiff) {
        try {
            Entry entry =
                    new TIFFReader().read(new ByteArrayImageInputStream(tiff)).getEntryById(TIFF.TAG_ORIENTATION);
            int stated = entry != null && entry.getValue() instanceof Number number ? number.intValue() : UPRIGHT;
            return stated > UPRIGHT && stated <= 8 ? stated : UPRIGHT;
        } catch (IOException | RuntimeException damagedMetadata) {
            // Viewers show such a picture as it is stored.
            return UPRIGHT;
        }
    }

    static Bitmap apply(int orientation, Bitmap stored) {
        if (orientation == UPRIGHT) {
            return stored;
        }
        boolean transposed = orientation >= 5;
        boolean fromRight = Set.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = Set.of(3, 4, 6, 7).contains(orientation);
        int width = transposed ? stored.height() : stored.width();
        int height = transposed ? stored.width() : stored.height();
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int across = transposed ? y : x;
                int down = transposed ? x : y;
                int row = fromBottom ? stored.height() - 1 - down : down;
                pixels[y * width + x] =
                        stored.pixels()[row * stored.width() + (fromRight ? stored.width() - 1 - across : across)];
            }
        }
        return new Bitmap(width, height, pixels);
    }
}

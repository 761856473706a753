package dev.groundline.metadata;

import dev.groundline.art.Bitmap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** EXIF's eight ways of holding a camera, numbered from 1. */
public final class Orientation {
    public static final int UPRIGHT = 1;

    private static final int TAG = 0x112;
    private static final int ENTRY_BYTES = 12;
    private static final int VALUE_AT = 8;

    /** The type of an entry whose value has 32 bits, where the standard asks for 16. */
    private static final int LONG = 4;

    private Orientation() {}

    /** Takes EXIF data from its TIFF header on. Viewers show a picture as it is stored where that is damaged. */
    static int inExif(byte[] tiff) {
        try {
            ByteBuffer bytes =
                    ByteBuffer.wrap(tiff).order(tiff[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = bytes.getInt(4);
            for (int i = 0, at = directory + 2; i < bytes.getChar(directory); i++, at += ENTRY_BYTES) {
                if (bytes.getChar(at) == TAG) {
                    int stated =
                            bytes.getChar(at + 2) == LONG ? bytes.getInt(at + VALUE_AT) : bytes.getChar(at + VALUE_AT);
                    return stated > UPRIGHT && stated <= 8 ? stated : UPRIGHT;
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    /** The picture turned upright. */
    public static Bitmap apply(int orientation, Bitmap stored) {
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

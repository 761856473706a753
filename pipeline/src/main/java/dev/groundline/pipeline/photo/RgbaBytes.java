package dev.groundline.pipeline.photo;

import dev.groundline.art.Bitmap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Pixels as the decoders give them: red, green, blue and straight alpha, a byte each. */
final class RgbaBytes {
    static final int CHANNELS = 4;

    private RgbaBytes() {}

    static Bitmap toBitmap(int width, int height, ByteBuffer rgba) {
        int[] pixels = new int[width * height];
        rgba.rewind().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        Arrays.setAll(pixels, i -> Bitmap.premultiply(Integer.rotateRight(pixels[i], Byte.SIZE)));
        return new Bitmap(width, height, pixels);
    }
}

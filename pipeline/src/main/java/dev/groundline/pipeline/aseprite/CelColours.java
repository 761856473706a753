package dev.groundline.pipeline.aseprite;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.layers.PackedPixels;

/** Turns a cel's stored pixels into premultiplied colours. */
record CelColours(AseHeader header, Palette palette, boolean background, int opacity) {
    int colour(byte[] bytes, int pixel) {
        int at = pixel * header.pixelBytes();
        int first = bytes[at] & 255;
        int argb =
                switch (header.pixelBytes()) {
                    case 4 -> bytes[at + 3] << 24 | first << 16 | (bytes[at + 1] & 255) << 8 | (bytes[at + 2] & 255);
                    case 2 -> bytes[at + 1] << 24 | first * 0x010101;
                    default -> first == header.clearIndex() && !background ? 0 : palette.colour(first);
                };
        return Bitmap.premultiply((((argb >>> 24) * opacity + 127) / 255) << 24 | (argb & 0xffffff));
    }

    long fingerprint() {
        long format =
                PackedPixels.mix(PackedPixels.mix(header.pixelBytes(), background ? -1 : header.clearIndex()), opacity);
        return header.pixelBytes() == 1 ? PackedPixels.mix(format, palette.fingerprint()) : format;
    }
}

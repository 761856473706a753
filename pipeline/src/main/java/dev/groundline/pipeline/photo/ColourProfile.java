package dev.groundline.pipeline.photo;

import dev.groundline.art.Bitmap;
import dev.groundline.metadata.IccProfile;
import java.util.Arrays;

/** Converts pixels to sRGB from an ICC profile of any kind. */
public final class ColourProfile {
    private static final int RGB = 3;

    private ColourProfile() {}

    /** Converts premultiplied pixels in place, from a profile for RGB or grey. Any other changes nothing. */
    public static void toSrgb(IccProfile profile, int[] pixels) {
        if (!profile.changes(pixels)) {
            return;
        }
        int channels = profile.isGrey() ? 1 : RGB;
        byte[] samples = new byte[channels * pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            int straight = Bitmap.unpremultiply(pixels[i]);
            for (int channel = 0; channel < channels; channel++) {
                samples[channels * i + channel] = (byte) (straight >> (16 - 8 * channel));
            }
        }
        byte[] rgb = ProfileConverter.toSrgb(profile.bytes(), samples, channels);
        if (rgb != null) {
            Arrays.setAll(pixels, i -> Bitmap.premultiply((pixels[i] & 0xff000000) | colourAt(rgb, i)));
        }
    }

    /** One pixel of converted bytes, as {@code 0xrrggbb}. */
    public static int colourAt(byte[] rgb, int pixel) {
        return (rgb[RGB * pixel] & 255) << 16 | (rgb[RGB * pixel + 1] & 255) << 8 | (rgb[RGB * pixel + 2] & 255);
    }
}

package dev.groundline.pipeline.photo;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts colours by an ICC profile. It loads AWT, so it is a class apart that pictures in sRGB never touch. */
public final class ProfileConverter {
    private static final int RGB = 3;

    private ProfileConverter() {}

    /** Three bytes for each pixel of some interleaved samples, or null where the profile is unusable. */
    public static byte @Nullable [] toSrgb(byte[] profile, byte[] samples, int channels) {
        int count = samples.length / channels;
        byte[] rgb = new byte[RGB * count];
        try {
            ICC_Profile[] fromAndTo = {ICC_Profile.getInstance(profile), ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
            new ColorConvertOp(fromAndTo, null).filter(row(samples, count, channels), row(rgb, count, RGB));
            return rgb;
        } catch (IllegalArgumentException | CMMException unusable) {
            // Viewers show such a picture as it is stored.
            return null;
        }
    }

    private static WritableRaster row(byte[] samples, int count, int channels) {
        int[] offsets = IntStream.range(0, channels).toArray();
        return Raster.createInterleavedRaster(
                new DataBufferByte(samples, samples.length), count, 1, samples.length, channels, offsets, null);
    }
}

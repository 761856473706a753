package dev.groundline.pipeline.photo;

import dev.groundline.art.Bitmap;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** ICC profiles. Programs embed many different files that all mean sRGB, so one is judged by its numbers. */
public final class ColourProfile {
    private static final int RGB = 3;
    private static final int SPACE_AT = 16;
    private static final int TAG_COUNT_AT = 128;
    private static final int TAG_BYTES = 12;

    /** A tag's numbers follow its type and four unused bytes. */
    private static final int NUMBERS_AT = 8;

    /** In XYZ, adapted to the D50 white that profiles use. */
    private static final Map<String, List<Double>> SRGB_PRIMARIES = Map.of(
            "rXYZ", List.of(0.4361, 0.2225, 0.0139),
            "gXYZ", List.of(0.3851, 0.7169, 0.0971),
            "bXYZ", List.of(0.1431, 0.0606, 0.7141));

    private static final double SRGB_EXPONENT = 2.4;

    /** The light that the middle value stands for. */
    private static final double SRGB_MIDDLE = 0.214;

    private static final double TOLERANCE = 0.003;

    private ColourProfile() {}

    /** Whether pixels in this profile are shown as they are. So are those with none or a damaged one. */
    public static boolean isSrgb(byte[] profile) {
        if (profile.length < TAG_COUNT_AT) {
            return true;
        }
        ByteBuffer bytes = ByteBuffer.wrap(profile);
        try {
            Map<String, Integer> tags = new HashMap<>();
            for (int i = 0, at = TAG_COUNT_AT + 4; i < bytes.getInt(TAG_COUNT_AT); i++, at += TAG_BYTES) {
                tags.put(word(bytes, at), bytes.getInt(at + 4));
            }
            if (isGrey(profile)) {
                Integer curve = tags.get("kTRC");
                return curve != null && isSrgbCurve(bytes, curve);
            }
            for (Map.Entry<String, List<Double>> primary : SRGB_PRIMARIES.entrySet()) {
                Integer at = tags.get(primary.getKey());
                for (int axis = 0; axis < 3; axis++) {
                    if (at == null
                            || !isNear(
                                    fixed(bytes, at + NUMBERS_AT + 4 * axis),
                                    primary.getValue().get(axis))) {
                        return false;
                    }
                }
            }
            Integer curve = tags.get("gTRC");
            return curve != null && isSrgbCurve(bytes, curve);
        } catch (IndexOutOfBoundsException absentOrDamaged) {
            return true;
        }
    }

    /** Converts premultiplied pixels in place, from a profile for RGB or grey. Any other changes nothing. */
    public static void toSrgb(byte[] profile, int[] pixels) {
        if (isSrgb(profile)) {
            return;
        }
        if (isGrey(profile)) {
            greysToSrgb(profile, pixels);
            return;
        }
        byte[] samples = new byte[RGB * pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            int straight = Bitmap.unpremultiply(pixels[i]);
            for (int channel = 0; channel < RGB; channel++) {
                samples[RGB * i + channel] = (byte) (straight >> (16 - 8 * channel));
            }
        }
        byte[] rgb = ProfileConverter.toSrgb(profile, samples, RGB);
        for (int i = 0; rgb != null && i < pixels.length; i++) {
            pixels[i] = Bitmap.premultiply((pixels[i] & 0xff000000) | colourAt(rgb, i));
        }
    }

    /** A grey profile on a picture in colour is a mistake, which viewers ignore. */
    private static void greysToSrgb(byte[] profile, int[] pixels) {
        byte[] greys = new byte[256];
        for (int grey = 0; grey < greys.length; grey++) {
            greys[grey] = (byte) grey;
        }
        byte[] rgb = ProfileConverter.toSrgb(profile, greys, 1);
        if (rgb != null && Arrays.stream(pixels).allMatch(pixel -> (pixel & 0xffffff) == (pixel & 255) * 0x010101)) {
            Arrays.setAll(
                    pixels,
                    i -> Bitmap.premultiply(
                            (pixels[i] & 0xff000000) | colourAt(rgb, Bitmap.unpremultiply(pixels[i]) & 255)));
        }
    }

    private static boolean isGrey(byte[] profile) {
        return word(ByteBuffer.wrap(profile), SPACE_AT).equals("GRAY");
    }

    /** One pixel of converted bytes, as {@code 0xrrggbb}. */
    public static int colourAt(byte[] rgb, int pixel) {
        return (rgb[RGB * pixel] & 255) << 16 | (rgb[RGB * pixel + 1] & 255) << 8 | (rgb[RGB * pixel + 2] & 255);
    }

    /** A curve is a formula's parameters, or else a table of 16-bit values. */
    private static boolean isSrgbCurve(ByteBuffer bytes, int at) {
        int values = at + NUMBERS_AT + 4;
        if (word(bytes, at).equals("para")) {
            return bytes.getShort(at + NUMBERS_AT) >= 3 && isNear(fixed(bytes, values), SRGB_EXPONENT);
        }
        int count = bytes.getInt(at + NUMBERS_AT);
        return count > 2
                && isNear(
                        (bytes.getChar(values + (count - 1) / 2 * 2) + bytes.getChar(values + count / 2 * 2))
                                / 2.0
                                / 0xffff,
                        SRGB_MIDDLE);
    }

    private static boolean isNear(double value, double wanted) {
        return Math.abs(value - wanted) < TOLERANCE;
    }

    private static double fixed(ByteBuffer bytes, int at) {
        return bytes.getInt(at) / 65_536.0;
    }

    private static String word(ByteBuffer bytes, int at) {
        return StandardCharsets.ISO_8859_1.decode(bytes.slice(at, 4)).toString();
    }
}

package dev.groundline.metadata;

import dev.groundline.art.Bitmap;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * An ICC profile. Nearly all are a tone curve for each channel and a matrix, which this class can apply. A game needs
 * that, since AWT's converter is absent on phones and cannot share a process with GLFW on macOS.
 */
public final class IccProfile {
    public static final IccProfile NONE = new IccProfile(new byte[0]);

    private static final int SPACE_AT = 16;
    private static final int TAG_COUNT_AT = 128;
    private static final int TAG_BYTES = 12;

    /** A tag's numbers follow its type and four unused bytes. */
    private static final int NUMBERS_AT = 8;

    private static final List<String> PRIMARIES = List.of("rXYZ", "gXYZ", "bXYZ");
    private static final List<String> CURVES = List.of("rTRC", "gTRC", "bTRC");
    private static final String GREY_CURVE = "kTRC";

    /** In XYZ, adapted to the D50 white that profiles use. */
    private static final double[][] SRGB_PRIMARIES = {
        {0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1431, 0.0606, 0.7141}
    };

    /** The inverse of those: a row for each of red, green and blue. */
    private static final double[][] XYZ_TO_SRGB = {
        {3.13413, -1.61739, -0.49066}, {-0.97879, 1.91625, 0.03344}, {0.07196, -0.22898, 1.40539}
    };

    private static final double SRGB_EXPONENT = 2.4;

    /** The light that the middle value stands for. */
    private static final double SRGB_MIDDLE = 0.214;

    private static final double TOLERANCE = 0.003;

    /** Steps of light in the table that encodes it. The darkest is under half a value. */
    private static final int LIGHT_STEPS = 8191;

    private final ByteBuffer bytes;

    public IccProfile(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    public byte[] bytes() {
        return bytes.array();
    }

    public boolean isGrey() {
        return wordAt(SPACE_AT).equals("GRAY");
    }

    /**
     * Whether pixels in it are shown as they are, as they are with none or a damaged one. Programs embed many different
     * files that all mean sRGB, so it is judged by its numbers.
     */
    public boolean isSrgb() {
        if (bytes.limit() < TAG_COUNT_AT) {
            return true;
        }
        try {
            Map<String, Integer> tags = tags();
            for (int channel = 0; channel < 3 && !isGrey(); channel++) {
                Integer at = tags.get(PRIMARIES.get(channel));
                for (int axis = 0; axis < 3; axis++) {
                    if (at == null || !isNear(fixed(at + NUMBERS_AT, axis), SRGB_PRIMARIES[channel][axis])) {
                        return false;
                    }
                }
            }
            Integer curve = tags.get(isGrey() ? GREY_CURVE : "gTRC");
            return curve != null && isSrgbCurve(curve);
        } catch (IndexOutOfBoundsException damaged) {
            return true;
        }
    }

    /** Whether it says anything of some pixels. A grey profile on a picture in colour is a mistake, which viewers ignore. */
    public boolean changes(int[] pixels) {
        return !isSrgb()
                && (!isGrey()
                        || Arrays.stream(pixels).allMatch(pixel -> (pixel & 0xffffff) == (pixel & 255) * 0x010101));
    }

    /** Converts premultiplied pixels in place, unless it is damaged. False where it is made of tables, as a printer's is, and so cannot. */
    public boolean toSrgb(int[] pixels) {
        if (!changes(pixels)) {
            return true;
        }
        Map<String, Integer> tags = tags();
        if (isGrey()
                ? !tags.containsKey(GREY_CURVE)
                : !tags.keySet().containsAll(PRIMARIES) || !tags.keySet().containsAll(CURVES)) {
            return false;
        }
        float[][] light;
        try {
            light = lightOfEachValue(name -> Objects.requireNonNull(tags.get(name)));
        } catch (IndexOutOfBoundsException damaged) {
            return true;
        }
        int[] encoded = new int[LIGHT_STEPS + 1];
        Arrays.setAll(encoded, step -> (int) (255 * encode((double) step / LIGHT_STEPS) + 0.5));
        for (int i = 0; i < pixels.length; i++) {
            int stored = Bitmap.unpremultiply(pixels[i]);
            int shown = stored >>> 24;
            for (float[] from : light) {
                float sum = from[stored >> 16 & 255] + from[256 + (stored >> 8 & 255)] + from[512 + (stored & 255)];
                shown = shown << 8 | encoded[(int) (Math.max(0, Math.min(1, sum)) * LIGHT_STEPS + 0.5f)];
            }
            pixels[i] = Bitmap.premultiply(shown);
        }
        return true;
    }

    /** For each channel of sRGB, the light that each value of each stored channel adds to it. */
    private float[][] lightOfEachValue(ToIntFunction<String> tag) {
        float[][] light = new float[3][3 * 256];
        for (int stored = 0; stored < 3; stored++) {
            int curve = tag.applyAsInt(isGrey() ? GREY_CURVE : CURVES.get(stored));
            for (int shown = 0; shown < 3; shown++) {
                double share = isGrey() ? 1 / 3.0 : 0;
                for (int axis = 0; axis < 3 && !isGrey(); axis++) {
                    share += XYZ_TO_SRGB[shown][axis] * fixed(tag.applyAsInt(PRIMARIES.get(stored)) + NUMBERS_AT, axis);
                }
                for (int value = 0; value < 256; value++) {
                    light[shown][256 * stored + value] = (float) (share * decode(curve, value / 255.0));
                }
            }
        }
        return light;
    }

    private static double encode(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / SRGB_EXPONENT) - 0.055;
    }

    /** The light of a value, both from 0 to 1. A curve is one of five formulas, an exponent, or a table of 16-bit values. */
    private double decode(int curve, double value) {
        int numbers = curve + NUMBERS_AT + 4;
        if (wordAt(curve).equals("para")) {
            return formula(bytes.getShort(curve + NUMBERS_AT), numbers, value);
        }
        int count = bytes.getInt(curve + NUMBERS_AT);
        if (count < 2) {
            return count == 0 ? value : Math.pow(value, bytes.getChar(numbers) / 256.0);
        }
        int below = Math.min(count - 2, (int) (value * (count - 1)));
        double past = value * (count - 1) - below;
        return ((1 - past) * bytes.getChar(numbers + 2 * below) + past * bytes.getChar(numbers + 2 * below + 2))
                / 0xffff;
    }

    /** The standard calls the parameters g, a, b, c, d, e and f, in that order. */
    private double formula(int type, int parameters, double x) {
        double base = type == 0 ? x : fixed(parameters, 1) * x + fixed(parameters, 2);
        double power = Math.pow(Math.max(0, base), fixed(parameters, 0));
        return switch (type) {
            case 0, 1 -> power;
            case 2 -> power + fixed(parameters, 3);
            case 3 -> x >= fixed(parameters, 4) ? power : fixed(parameters, 3) * x;
            default ->
                x >= fixed(parameters, 4)
                        ? power + fixed(parameters, 5)
                        : fixed(parameters, 3) * x + fixed(parameters, 6);
        };
    }

    private boolean isSrgbCurve(int curve) {
        return wordAt(curve).equals("para")
                ? bytes.getShort(curve + NUMBERS_AT) >= 3 && isNear(fixed(curve + NUMBERS_AT + 4, 0), SRGB_EXPONENT)
                : bytes.getInt(curve + NUMBERS_AT) > 2 && isNear(decode(curve, 0.5), SRGB_MIDDLE);
    }

    /** Where each tag's content starts. */
    private Map<String, Integer> tags() {
        Map<String, Integer> tags = new HashMap<>();
        for (int i = 0, at = TAG_COUNT_AT + 4; i < bytes.getInt(TAG_COUNT_AT); i++, at += TAG_BYTES) {
            tags.put(wordAt(at), bytes.getInt(at + 4));
        }
        return tags;
    }

    private static boolean isNear(double value, double wanted) {
        return Math.abs(value - wanted) < TOLERANCE;
    }

    private double fixed(int numbers, int index) {
        return bytes.getInt(numbers + 4 * index) / 65_536.0;
    }

    private String wordAt(int at) {
        return new String(bytes(), at, 4, StandardCharsets.ISO_8859_1);
    }
}

package dev.groundline.metadata;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class IccProfileTest {
    private static final int GREY = 0xff808080;

    @Test
    void aProfileThatIsCutShortAnywhereLeavesThePixelsAsTheyAre() {
        byte[] whole = linearAdobeRgb();
        assertThat(converted(whole)).isEqualTo(0xffbcbcbc);

        for (int length = 0; length < whole.length; length++) {
            assertThat(converted(Arrays.copyOf(whole, length)))
                    .as("%d bytes", length)
                    .isEqualTo(GREY);
        }
    }

    private static int converted(byte[] profile) {
        int[] pixels = {GREY};
        assertThat(new IccProfile(profile).toSrgb(pixels)).isTrue();
        return pixels[0];
    }

    /** A header, a table of six tags, the three primaries, and one curve that the channels share. */
    private static byte[] linearAdobeRgb() {
        double[][] primaries = {{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}};
        List<String> tags = List.of("rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC");
        int contents = 132 + 12 * tags.size();
        ByteBuffer out = ByteBuffer.allocate(contents + 3 * 20 + 12);
        out.position(16).put("RGB ".getBytes(US_ASCII)).position(128).putInt(tags.size());
        for (int i = 0; i < tags.size(); i++) {
            out.put(tags.get(i).getBytes(US_ASCII))
                    .putInt(contents + 20 * Math.min(i, 3))
                    .putInt(i < 3 ? 20 : 12);
        }
        for (double[] primary : primaries) {
            out.put("XYZ ".getBytes(US_ASCII)).putInt(0);
            Arrays.stream(primary).forEach(value -> out.putInt((int) (value * 65_536)));
        }
        return out.put("curv".getBytes(US_ASCII)).array();
    }
}

package dev.groundline.runtime.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PlainImagesTest {
    private static Bitmap open(byte[] bytes) throws IOException {
        return new PlainImages(file -> bytes)
                .open(new FilePath("/a"), null)
                .frames()
                .get(0)
                .bitmap();
    }

    private static byte[] encode(int type, String format, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(3, 2, type);
        for (int i = 0; i < 6; i++) {
            image.getRaster().setPixel(i % 3, i / 3, samples);
        }
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    @Test
    void premultipliesAlpha() throws IOException {
        assertThat(open(encode(BufferedImage.TYPE_INT_ARGB, "png", 255, 100, 0, 128))
                        .pixels())
                .containsOnly(0x80803200);
    }

    @Test
    void greyIsOpaqueGreyAndNotAnAlphaMask() throws IOException {
        assertThat(open(encode(BufferedImage.TYPE_BYTE_GRAY, "png", 0x40)).pixels())
                .containsOnly(0xff404040);
    }

    @Test
    void readsJpeg() throws IOException {
        assertThat(open(encode(BufferedImage.TYPE_INT_RGB, "jpeg", 128, 128, 128))
                        .pixels())
                .containsOnly(0xff808080);
    }

    @Test
    void readsWebp() throws IOException {
        byte[] twoOrangePixels =
                HexFormat.of().parseHex("524946461c000000574542505650384c100000002f010000100750b2fe47010311d1ff00");
        assertThat(open(twoOrangePixels).pixels()).containsExactly(0x80803200, 0x80803200);
    }

    @Test
    void aFileThatIsCutShortOrEmptyIsRefusedInPlainWords() throws IOException {
        byte[] whole = encode(BufferedImage.TYPE_INT_RGB, "png", 1, 2, 3);
        for (int length : new int[] {0, 20, whole.length - 20}) {
            assertThatThrownBy(() -> open(Arrays.copyOf(whole, length))).hasMessageContaining("not a whole PNG");
        }
    }

    @Test
    void anOversizedJpegIsRefusedFromItsHeader() {
        byte[] header = HexFormat.of()
                .parseHex("ffd8" + "ffe000040000" + "ffc00011080010" + "4001" + "03011100021100031100" + "ffd9");

        assertThatThrownBy(() -> open(header)).hasMessageContaining("limit of 16384");
    }

    @Test
    void anOversizedPngIsRefusedFromItsHeader() throws IOException {
        byte[] header = Arrays.copyOf(encode(BufferedImage.TYPE_INT_RGB, "png", 1, 2, 3), 24);
        ByteBuffer.wrap(header).putInt(16, 16_385);
        assertThatThrownBy(() -> open(header)).hasMessageContaining("limit of 16384");
    }
}

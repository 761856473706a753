package dev.groundline.pipeline.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhotoReaderTest {
    @Test
    void greyKeepsItsNumbers() throws IOException {
        assertThat(PhotoReader.jpeg(greyJpeg()).pixels()[0]).isEqualTo(0xff404040);
    }

    @Test
    void aJpegThatIsCutShortIsRefused() throws IOException {
        byte[] whole = greyJpeg();
        assertThatThrownBy(() -> PhotoReader.jpeg(Arrays.copyOf(whole, whole.length - 12)))
                .hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource({"1, 123456", "2, 321654", "3, 654321", "4, 456123", "5, 142536", "6, 415263", "7, 635241", "8, 362514"})
    void everyOrientationIsTurnedUpright(int orientation, String rows) {
        Bitmap upright = Orientation.apply(orientation, new Bitmap(3, 2, new int[] {1, 2, 3, 4, 5, 6}));
        assertThat(upright.pixels())
                .isEqualTo(rows.chars().map(digit -> digit - '0').toArray());
        assertThat(upright.width()).isEqualTo(orientation < 5 ? 3 : 2);
    }

    @Test
    void theSamplePhotographsAreUprightAndInTheirColours() throws IOException {
        Bitmap upright = Pictures.open(Pictures.sample("jpeg/Landscape_1.jpg"));
        Bitmap turned = Pictures.open(Pictures.sample("jpeg/Landscape_6.jpg"));
        assertThat(upright.width()).isEqualTo(1800);
        assertThat(Pictures.differences(upright, turned).average().orElseThrow())
                .isLessThan(6);

        Bitmap cmyk = Pictures.open(Pictures.sample("jpeg/pil_sample_cmyk.jpg"));
        assertThat(Pictures.difference(Pictures.at(cmyk, 0, 0), Pictures.RED)).isLessThan(48);
        assertThat(Pictures.difference(Pictures.at(cmyk, 99, 99), 0xff000000)).isLessThan(48);
    }

    private static byte[] greyJpeg() throws IOException {
        BufferedImage grey = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster()
                .setPixels(
                        0,
                        0,
                        64,
                        64,
                        IntStream.generate(() -> 0x40).limit(64 * 64).toArray());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(grey, "jpeg", file);
        return file.toByteArray();
    }
}

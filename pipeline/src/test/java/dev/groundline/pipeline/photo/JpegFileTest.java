package dev.groundline.pipeline.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.metadata.Orientation;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JpegFileTest {
    @Test
    void greyKeepsItsNumbers() throws IOException {
        assertThat(new JpegFile(greyJpeg()).decode().pixels()[0]).isEqualTo(0xff404040);
    }

    @Test
    void packedPixelsThatStopAGamesDecoderAreRefused() throws IOException {
        byte[] file = Photos.jpeg(Pictures.noise(64, 64, 1));
        // No Huffman code is all ones. In packed pixels, each 255 is followed by a 0.
        for (int at = file.length - 200; at < file.length - 180; at += 2) {
            file[at] = -1;
            file[at + 1] = 0;
        }
        assertThatThrownBy(() -> new JpegFile(file).decode()).hasMessageContaining("damaged");
    }

    @Test
    void aJpegThatIsCutShortIsRefused() throws IOException {
        byte[] whole = greyJpeg();
        assertThatThrownBy(() -> new JpegFile(Arrays.copyOf(whole, whole.length - 12)))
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

    @Test
    void aPlainFileLosesOnlyItsMetadata() throws IOException {
        byte[] bare = Photos.jpeg(Pictures.noise(37, 21, 1));
        byte[] tagged = Photos.withProfile(Photos.withSegment(bare, 0xfe, "C:/private"), ColorSpace.CS_sRGB);
        JpegFile jpeg = new JpegFile(tagged);

        assertThat(jpeg.isPlain()).isTrue();
        assertThat(jpeg.stripped()).isEqualTo(new JpegFile(bare).stripped()).hasSizeLessThan(bare.length);
        assertThat(Pictures.difference(jpeg.decode(), ImageIoJpeg.read(bare))).isZero();
    }

    @Test
    void anotherProfileIsConvertedToSrgb() throws IOException {
        JpegFile linear = new JpegFile(
                Photos.withProfile(Photos.jpeg(Pictures.solid(8, 8, 0xff808080)), ColorSpace.CS_LINEAR_RGB));
        assertThat(linear.isPlain()).isFalse();
        assertThat(Pictures.difference(linear.decode().pixels()[0], 0xffbcbcbc)).isLessThanOrEqualTo(1);
    }

    @Test
    void aGreyProfileIsConvertedToo() throws IOException {
        JpegFile linear = new JpegFile(Photos.withProfile(greyJpeg(), ColorSpace.CS_GRAY));
        assertThat(linear.isPlain()).isFalse();
        assertThat(linear.decode().pixels()).containsOnly(0xff898989);
    }

    @Test
    void aTurnedFileIsNotPlain() throws IOException {
        String quarterTurn = "Exif\0\0MM\0*\0\0\0\10" + "\0\1" + "\1\22\0\3\0\0\0\1\0\6\0\0" + "\0\0\0\0";
        JpegFile turned = new JpegFile(Photos.withSegment(Photos.jpeg(Pictures.noise(16, 8, 1)), 0xe1, quarterTurn));
        assertThat(turned.isPlain()).isFalse();
        assertThat(turned.decode().width()).isEqualTo(8);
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

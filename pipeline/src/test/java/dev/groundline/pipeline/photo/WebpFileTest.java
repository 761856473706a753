package dev.groundline.pipeline.photo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.pipeline.Bytes;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.png.PngReader;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebpFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"lossy", "lossy-alpha", "raw-alpha", "palette", "animated"})
    void everyKindDecodesToTheVeryPixelsThatLibwebpGives(String name) throws IOException {
        WebpFile webp = new WebpFile(Photos.fixture(name + ".webp"));
        assertThat(Pictures.difference(
                        Cropping.canvas(webp.decode().frames().get(0)), PngReader.read(Photos.fixture(name + ".png"))))
                .isZero();
        assertThat(webp.isPlain()).isEqualTo(!name.equals("animated"));
    }

    @Test
    void metadataIsStripped() throws IOException {
        byte[] bare = Photos.fixture("lossy-alpha.webp");
        WebpFile tagged = new WebpFile(withChunk(bare, "XMP ", "C:/private".getBytes(StandardCharsets.UTF_8)));
        assertThat(tagged.stripped()).isEqualTo(bare);
    }

    @Test
    void anotherProfileIsConvertedToSrgbAndAlphaIsKept() throws IOException {
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        WebpFile linear = new WebpFile(withChunk(Photos.fixture("palette.webp"), "ICCP", profile));

        assertThat(linear.isPlain()).isFalse();
        Bitmap picture = Cropping.canvas(linear.decode().frames().get(0));
        assertThat(Pictures.difference(Pictures.at(picture, 20, 18), 0xffe56060))
                .isLessThanOrEqualTo(1);
        assertThat(Pictures.at(picture, 0, 0)).isZero();
    }

    private static byte[] withChunk(byte[] webp, String name, byte[] content) {
        Bytes body = new Bytes(ByteOrder.LITTLE_ENDIAN)
                .raw(Arrays.copyOfRange(webp, 8, webp.length))
                .text(name)
                .i32(content.length)
                .raw(content);
        return new Bytes(ByteOrder.LITTLE_ENDIAN).text("RIFF").sized(body, 0).toArray();
    }
}

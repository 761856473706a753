package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.FilePath;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library has no AWT, yet it shows a picture the way up, and in the colours, that the editor does. */
class MetadataAgreementTest {
    private static final int AFTER_PNG_HEADER = 33;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aJpegIsTurnedUpright(int orientation) throws IOException {
        BufferedImage image = new BufferedImage(24, 16, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 24, 16, noise(0x010101).pixels(), 0, 24);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", plain);
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "49492a0008000000" + "0100" + "12010300010000000" + orientation
                        + "000000" + "00000000");
        byte[] file = insert(plain.toByteArray(), 20, exif);

        Bitmap shown = library(file);

        assertThat(shown.width()).isEqualTo(orientation < 5 ? 24 : 16);
        assertThat(difference(shown, editor(ImageFormat.JPEG, file))).isLessThanOrEqualTo(3);
    }

    /** Each is a tone curve as a profile stores it: none, an exponent, a table, and three of the formulas. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "63757276 00000000 00000000",
                "63757276 00000000 00000001 02330000",
                "63757276 00000000 00000004 00001800 6000ffff",
                "70617261 00000000 00000000 0001cccd",
                "70617261 00000000 00010000 00020000 00011000 fffff000",
                "70617261 00000000 00030000 00026666 0000f2a7 00000d59 000013d0 00000a5b"
            })
    void aWideGamutIsConverted(String curve) throws IOException {
        ICC_Profile profile = ICC_Profile.getInstance(
                ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        profile.setData(ICC_Profile.icSigRedColorantTag, bytes("58595a20 00000000 000083df 00003dbf ffffffbb"));
        profile.setData(ICC_Profile.icSigGreenColorantTag, bytes("58595a20 00000000 00004abf 0000b137 00000ab9"));
        profile.setData(ICC_Profile.icSigBlueColorantTag, bytes("58595a20 00000000 00002838 0000110b 0000c8b9"));
        profile.setData(ICC_Profile.icSigRedTRCTag, bytes(curve));
        profile.setData(ICC_Profile.icSigGreenTRCTag, bytes(curve));
        profile.setData(ICC_Profile.icSigBlueTRCTag, bytes(curve));

        assertConverted(noise(0), profile);
    }

    @Test
    void aGreyProfileIsConverted() throws IOException {
        assertConverted(noise(0x010101), ICC_Profile.getInstance(ColorSpace.CS_GRAY));
    }

    @Test
    void whatTheLibraryCannotShowIsRefusedWithTheRemedy() throws IOException {
        byte[] tables = png(noise(0), ICC_Profile.getInstance(ColorSpace.CS_PYCC));
        byte[] animated = withChunk(PngWriter.write(noise(0)), "acTL", bytes("00000002 00000000"));

        assertThatThrownBy(() -> library(tables)).hasMessageContainingAll("colour profile", "export --assets");
        assertThatThrownBy(() -> library(animated)).hasMessageContainingAll("animated", "export --assets");
    }

    private static void assertConverted(Bitmap stored, ICC_Profile profile) throws IOException {
        byte[] file = png(stored, profile);
        assertThat(difference(library(file), stored)).isGreaterThan(20);
        assertThat(difference(library(file), editor(ImageFormat.PNG, file))).isLessThanOrEqualTo(2);
    }

    /** Random colours, or random multiples of one. */
    private static Bitmap noise(int unit) {
        int[] pixels = new Random(1)
                .ints(24 * 16)
                .map(any -> 0xff000000 | (unit == 0 ? any : (any & 255) * unit))
                .toArray();
        return new Bitmap(24, 16, pixels);
    }

    private static byte[] png(Bitmap picture, ICC_Profile profile) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        content.write(new byte[] {'p', 0, 0});
        try (DeflaterOutputStream packed = new DeflaterOutputStream(content)) {
            packed.write(profile.getData());
        }
        return withChunk(PngWriter.write(picture), "iCCP", content.toByteArray());
    }

    private static byte[] withChunk(byte[] png, String name, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(content.length + 12);
        chunk.putInt(content.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(content);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, content.length + 4);
        return insert(
                png, AFTER_PNG_HEADER, chunk.putInt((int) checksum.getValue()).array());
    }

    private static byte[] insert(byte[] file, int at, byte[] part) {
        return ByteBuffer.allocate(file.length + part.length)
                .put(file, 0, at)
                .put(part)
                .put(Arrays.copyOfRange(file, at, file.length))
                .array();
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    private static Bitmap library(byte[] file) throws IOException {
        return new PlainImages(path -> file)
                .open(new FilePath("/a"), null)
                .frames()
                .get(0)
                .bitmap();
    }

    private static Bitmap editor(ImageFormat format, byte[] file) throws IOException {
        return format.decode(file).frames().get(0).bitmap();
    }

    private static int difference(Bitmap some, Bitmap other) {
        assertThat(some.width()).isEqualTo(other.width());
        int most = 0;
        for (int i = 0; i < some.pixels().length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                most = Math.max(most, Math.abs((some.pixels()[i] >> shift & 255) - (other.pixels()[i] >> shift & 255)));
            }
        }
        return most;
    }
}

package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g2d.Gdx2DPixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.groundline.pipeline.photo.JpegFile;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.FilePath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.concurrent.Callable;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The editor decodes a JPEG with ImageIO, and a game decodes a plain one with libGDX. */
class JpegAgreementTest {
    private static final int ROUNDING = 3;
    private static final int HEIGHT = 38;
    private static final String METADATA = "javax_imageio_jpeg_image_1.0";

    @ParameterizedTest
    @CsvSource({
        "grey, 1, 1, 50, true",
        "baseline, 1, 1, 50, true",
        "baseline, 1, 2, 50, true",
        "baseline, 2, 2, 50, true",
        "progressive, 2, 2, 51, true",
        "baseline, 2, 2, 5, true",
        "baseline, 2, 2, 4, false",
        "baseline, 2, 1, 50, false"
    })
    void aFileIsPlainJustWhereTheDecodersAgree(String kind, int across, int down, int width, boolean agree)
            throws IOException {
        JpegFile jpeg = new JpegFile(noise(kind, across, down, width));

        assertThat(jpeg.isPlain()).isEqualTo(agree);
        assertThat(greatestDifference(jpeg) <= ROUNDING).isEqualTo(agree);
    }

    /** A failure here may be libGDX's native decoder ending the whole test process. */
    @ParameterizedTest
    @ValueSource(strings = {"baseline", "progressive", "restarts"})
    void noDamagedFileReachesLibGdxThatItWouldAbortOnOrThatAGameCouldNotShow(String kind) throws IOException {
        byte[] whole = noise(kind, 2, 2, 50);
        Random random = new Random(1);
        int shipped = 0;
        for (int i = 0; i < 600; i++) {
            byte[] file = whole.clone();
            file[2 + random.nextInt(file.length - 2)] = (byte) random.nextInt(256);
            if (holds(() -> new JpegFile(file).isPlainAndFlawless())) {
                shipped++;
                assertThat(holds(() -> plays(new JpegFile(file).stripped())))
                        .as("mutation %d plays", i)
                        .isTrue();
            }
            holds(() -> plays(file));
        }

        assertThat(shipped).isBetween(100, 580);
    }

    @Test
    void aFileWithStrayBytesThatLibGdxTakesForAMarkerIsNotShipped() throws IOException {
        byte[] whole = noise("baseline", 1, 1, 20);
        assertThat(new JpegFile(whole).isPlainAndFlawless()).isTrue();
        for (int zeros = 0; zeros < 12; zeros++) {
            byte[] file = ByteBuffer.allocate(whole.length + zeros + 2)
                    .put(whole, 0, whole.length - 2)
                    .put(new byte[zeros])
                    .putInt(0xff00ffd9)
                    .array();
            assertThat(new JpegFile(file).isPlainAndFlawless())
                    .as("after %d zeros", zeros)
                    .isFalse();
        }
    }

    @Test
    void theLibraryRefusesAWrongCodeInTheFirstPassOfAProgressiveFile() throws IOException {
        byte[] file = noise("progressive", 1, 1, 20);
        int scan = new String(file, StandardCharsets.ISO_8859_1).indexOf("\u00ff\u00da");
        ByteBuffer.wrap(file).putInt(scan + 14, 0xff00ff00);
        assertThat(holds(() -> plays(file))).isFalse();
    }

    private static boolean plays(byte[] file) throws IOException {
        return !new PlainImages(path -> file)
                .open(new FilePath("/a.jpg"), null)
                .frames()
                .isEmpty();
    }

    private static boolean holds(Callable<Boolean> claim) {
        try {
            return claim.call();
        } catch (Exception refused) {
            assertThat(refused).isInstanceOf(IOException.class);
            return false;
        }
    }

    private static int greatestDifference(JpegFile jpeg) throws IOException {
        GdxNativesLoader.load();
        byte[] shipped = jpeg.stripped();
        Gdx2DPixmap played = new Gdx2DPixmap(shipped, 0, shipped.length, 0);
        ByteBuffer bytes = played.getPixels();
        int greatest = 0;
        for (int pixel : jpeg.decode().pixels()) {
            // A pixmap's format is its number of channels.
            for (int channel = 0; channel < played.getFormat(); channel++) {
                int edited = pixel >> (16 - 8 * channel) & 255;
                greatest = Math.max(greatest, Math.abs(edited - (bytes.get() & 255)));
            }
        }
        played.dispose();
        return greatest;
    }

    /** Each sample of colour covers {@code across} by {@code down} pixels. */
    private static byte[] noise(String kind, int across, int down, int width) throws IOException {
        BufferedImage image = new BufferedImage(
                width, HEIGHT, kind.equals("grey") ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, width, HEIGHT, new Random(1).ints((long) width * HEIGHT).toArray(), 0, width);

        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(
                kind.equals("progressive") ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
        Element tree = (Element) metadata.getAsTree(METADATA);
        Element luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
        luma.setAttribute("HsamplingFactor", String.valueOf(across));
        luma.setAttribute("VsamplingFactor", String.valueOf(down));
        if (kind.equals("restarts")) {
            IIOMetadataNode interval = new IIOMetadataNode("dri");
            interval.setAttribute("interval", "1");
            Node markers = tree.getElementsByTagName("markerSequence").item(0);
            markers.insertBefore(interval, markers.getLastChild());
        }
        metadata.setFromTree(METADATA, tree);

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, metadata), options);
        }
        return file.toByteArray();
    }
}

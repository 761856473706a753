package dev.groundline.pipeline.png;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @Test
    void everyPremultipliedColourSurvivesWritingAndReading() throws IOException {
        Bitmap all = Pictures.draw(256, 256, (x, y) -> y << 24 | x * 0x010101);
        Bitmap noise = Pictures.noise(211, 150, 1);
        for (Bitmap bitmap : List.of(all, noise, Pictures.solid(1, 1, Pictures.RED))) {
            assertThat(Pictures.difference(PngReader.read(PngWriter.write(bitmap)), bitmap))
                    .isZero();
            assertThat(Pictures.difference(PngReader.read(PngWriter.writeSmall(bitmap)), bitmap))
                    .isZero();
        }
    }

    @Test
    void anotherDecoderReadsWhatIsWritten() throws IOException {
        Bitmap noise = Pictures.noise(40, 30, 2);
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(PngWriter.writeSmall(noise)));
        assertThat(Pictures.difference(Pictures.draw(40, 30, read::getRGB), noise))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 89, 90})
    void stripsJoinIntoOneSoundStream(int stripRows) throws IOException {
        for (Bitmap bitmap : List.of(Pictures.noise(300, 90, 5), Pictures.solid(5000, 90, Pictures.RED))) {
            byte[] file = PngWriter.write(bitmap, stripRows);
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            for (ByteBuffer piece : PngChunks.of(file).data()) {
                Channels.newChannel(packed).write(piece);
            }

            // Read to its end, zlib checks the sum of all the rows.
            assertThat(new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes())
                    .hasSize(90 * (1 + bitmap.width() * PngChunks.of(file).channels()));
            assertThat(Pictures.difference(PngReader.read(file), bitmap)).isZero();
        }
    }

    @Test
    void greyKeepsItsNumbersAndIsNotPlain() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x4040);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(grey, "png", file);
        assertThat(PngReader.read(file.toByteArray()).pixels()).containsExactly(0xff404040);
        assertThat(PngReader.isPlain(file.toByteArray())).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"tEXt, 6, true", "XYZW, 6, false", "tRNS, 6, false", "PLTE, 10, false", "PLTE, 9, true"})
    void aFileThatLibGdxWouldRefuseIsReadButIsNotPlain(String name, int length, boolean isPlain) throws IOException {
        Bitmap picture = Pictures.noise(4, 4, 3);
        ByteArrayOutputStream file = PngChunks.start();
        for (var chunk : PngChunks.split(PngWriter.write(picture))) {
            PngChunks.append(file, chunk.getKey(), chunk.getValue());
            if (chunk.getKey().equals("IHDR")) {
                PngChunks.append(file, name, ByteBuffer.allocate(length));
            }
        }
        assertThat(PngReader.read(file.toByteArray()).width()).isEqualTo(4);
        assertThat(PngReader.isPlain(file.toByteArray())).isEqualTo(isPlain);
    }

    @ParameterizedTest
    @CsvSource({"16385, the limit is 16384", "16000, too few pixels", "0, its size is 0x0"})
    void aLyingHeaderIsRefusedBeforeMemoryIsTaken(int side, String message) {
        ByteBuffer file = ByteBuffer.wrap(PngWriter.write(Pictures.noise(4, 4, 3)))
                .putInt(16, side)
                .putInt(20, side);
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), 12, 17);
        file.putInt(29, (int) checksum.getValue());
        assertThatThrownBy(() -> PngReader.read(file.array())).hasMessageContaining(message);
    }

    @Test
    void aFileThatIsStillBeingWrittenNeverDecodes() {
        byte[] file = PngWriter.write(Pictures.noise(4, 4, 4));
        for (int length = 8; length < file.length; length++) {
            byte[] part = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> PngReader.read(part)).hasMessageContaining("cut short");
        }
    }

    @Test
    void thePngSuiteMatchesItsBitmaps() throws IOException {
        for (Path png : Pictures.samples("png", ".png")) {
            ByteBuffer bmp = ByteBuffer.wrap(Files.readAllBytes(Pictures.sibling(png, ".bmp")))
                    .order(ByteOrder.LITTLE_ENDIAN);
            int width = bmp.getInt(18);
            int height = bmp.getInt(22);
            Bitmap expected = Pictures.draw(
                    width,
                    Math.abs(height),
                    (x, y) -> bmp.getInt(bmp.getInt(10) + 4 * ((height < 0 ? y : height - 1 - y) * width + x)));
            assertThat(Pictures.difference(Pictures.open(png), expected))
                    .as("%s", png)
                    .isLessThanOrEqualTo(2);
        }
    }
}

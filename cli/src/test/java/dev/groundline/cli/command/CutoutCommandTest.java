package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.disk.OwnFiles;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CutoutCommandTest {
    @TempDir
    Path folder;

    private Path picture;
    private Path mask;

    @BeforeEach
    void paint() throws IOException {
        int[] pixels = new int[80 * 60];
        Arrays.setAll(pixels, i -> Math.abs(i % 80 - 40) < 15 && Math.abs(i / 80 - 30) < 20 ? 0xff804020 : 0xff40a040);
        picture = Files.write(folder.resolve("room.png"), PngWriter.write(new Bitmap(80, 60, pixels)));
        mask = folder.resolve("mask.png");
    }

    private Call cutout(Object... more) {
        return Call.of(Stream.concat(Stream.of("cutout", picture, "--box", "24,9,33,43", "-o", mask), Stream.of(more))
                .toArray());
    }

    private int level(int x, int y) throws IOException {
        return PngReader.read(Files.readAllBytes(mask)).pixels()[y * 80 + x] & 255;
    }

    @Test
    void itWritesAMaskOfThePicturesSizeAndTheLastWordCounts() throws IOException {
        assertThat(cutout().status()).isZero();
        assertThat(List.of(level(26, 11), level(25, 11), level(79, 59))).containsExactly(255, 0, 0);

        assertThat(cutout("--keep", "5,5", "--drop", "5,5", "--keep", "70,50").status())
                .isZero();
        assertThat(List.of(level(5, 5), level(70, 50))).containsExactly(0, 255);
    }

    @Test
    void itReplacesNoFileButItsOwnMask() throws IOException {
        byte[] art = Files.readAllBytes(picture);
        for (byte[] other : List.of(art, OwnFiles.markRendered(art))) {
            Files.write(mask, other);
            assertThat(cutout().status()).isEqualTo(1);
            assertThat(mask).hasBinaryContent(other);
        }
    }

    @Test
    void aBadPlaceIsAWrongCall() {
        assertThat(cutout("--keep", "80,0").err()).contains("--keep 80,0 has no pixel of the 80x60 picture");
        assertThat(cutout("--drop", "1,2,3").status()).isEqualTo(2);
        assertThat(Call.of("cutout", picture, "--box", "5,5,0,9", "-o", mask).status())
                .isEqualTo(2);
        assertThat(mask).doesNotExist();
    }
}

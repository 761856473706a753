package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import dev.groundline.pipeline.png.PngReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    private static final String CRATE =
            "'view': [300, 100], 'props': [{'id': 'crate', 'image': 'crate.png', 'at': [%d, 0]}]";

    @TempDir
    Path folder;

    @Test
    void listsAndDrawsAMoveEvenWhereTheOldVersionLiesElsewhere() throws IOException {
        Park park = Park.in(folder);
        Path old = park.write("from git/Xa81Qz", CRATE.formatted(10));
        Path picture = folder.resolve("diff.png");

        Call call = Call.of("diff", old, park.scene(CRATE.formatted(15)), "-o", picture)
                .exits(0);

        assertThat(call.out().lines()).containsExactly("changed prop \"crate\": at: [10, 0] -> [15, 0]");
        int[] pixels = PngReader.read(Files.readAllBytes(picture)).pixels();
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == 0xff885500))
                .as("both crates")
                .hasSize(2 * 100 * 100);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == 0xffff2d95))
                .as("both edges")
                .hasSize(2 * 5 * 100);
    }

    @Test
    void aSceneTooLargeToDrawWholeIsShownWhereItChanged() throws IOException {
        Park park = Park.in(folder);
        String far = "'size': [900000, 100], " + CRATE;
        Path old = park.write("old.json", far.formatted(800_010));
        Path picture = folder.resolve("diff.png");

        Call.of("diff", old, park.scene(far.formatted(800_015)), "-o", picture).exits(0);

        assertThat(Arrays.stream(PngReader.read(Files.readAllBytes(picture)).pixels())
                        .filter(pixel -> pixel == 0xffff2d95))
                .hasSize(2 * 5 * 100);
    }

    @Test
    void thePictureNeverReplacesArt() throws IOException {
        Path scene = Park.in(folder).scene(CRATE.formatted(0));
        byte[] art = Files.readAllBytes(folder.resolve("crate.png"));

        Call.of("diff", scene, scene, "-o", folder.resolve("crate.png")).exits(1);

        assertThat(folder.resolve("crate.png")).hasBinaryContent(art);
    }

    @Test
    void spellingIsNoChange() throws IOException {
        Park park = Park.in(folder);
        Path old = park.write("old.json", "'smooth': false, 'background': '#AABBCC', 'view': [10.0, 10,],");

        assertThat(Call.of("diff", old, park.scene("'view': [10, 10], 'background': '#aabbcc'"))
                        .exits(0)
                        .out())
                .isEmpty();
    }

    @Test
    void aNewFileIsAllAdditions() throws IOException {
        Park.in(folder);

        assertThat(Call.of("diff", Files.createFile(folder.resolve("none")), folder.resolve("fox.character.json"))
                        .exits(0)
                        .out())
                .contains("changed speed: 200 -> 60", "added variant \"near\"");
    }
}

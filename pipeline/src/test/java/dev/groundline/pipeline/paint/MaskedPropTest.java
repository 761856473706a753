package dev.groundline.pipeline.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Frame;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Point;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskedPropTest {
    @TempDir
    Path folder;

    @BeforeEach
    void paint() throws IOException {
        Random random = new Random(1);
        Pictures.save(folder.resolve("room.png"), Pictures.draw(32, 32, (x, y) -> 0xff000000 | random.nextInt()));
        Pictures.save(
                folder.resolve("mask.png"),
                Pictures.draw(
                        32,
                        32,
                        (x, y) -> 0xff000000
                                | (x >= 4 && x < 20 && y >= 8 && y < 24 ? 0x010101 * (16 * (y - 8) + x - 4) : 0)));
    }

    private Path scene(String planes, String mask) throws IOException {
        return Scenes.write(
                folder.resolve("a.scene.json"),
                "{'version': 1, 'view': [32, 32], 'planes': [" + planes
                        + "], 'props': [{'id': 'p', 'image': 'room.png', 'mask': '" + mask + "'}]}");
    }

    @Test
    void overItsOwnPaintingItCannotBeSeenAtAnyLevelOfGrey() throws IOException {
        Path scene = scene("{'id': 'room', 'image': 'room.png'}", "mask.png");

        assertThat(Pictures.difference(Scenes.whole(scene), Pictures.open(folder.resolve("room.png"))))
                .isZero();
    }

    @Test
    void theMaskGivesItsAlphaItsBaselineAndItsPivot() throws IOException {
        PlacedProp prop = Scenes.open(scene("", "mask.png")).world().prop("p");

        Frame frame = prop.sprite().frames().get(0);
        assertThat(frame.bitmap().alphaAt(5 - frame.x(), 10 - frame.y())).isEqualTo(33);
        assertThat(prop.baseline()).isEqualTo(new Baseline.Flat(24));
        assertThat(prop.pivot()).isEqualTo(new Point(12, 24));
    }

    @ParameterizedTest
    @CsvSource({"gone.png, missing-file", "small.png, outside-sheet", "text.png, bad-picture"})
    void aBadMaskIsOneError(String mask, String code) throws IOException {
        Pictures.save(folder.resolve("small.png"), Pictures.solid(16, 16, -1));
        Files.writeString(folder.resolve("text.png"), "not a picture");

        assertThat(Scenes.problems(scene("", mask)))
                .filteredOn(Problem::isError)
                .extracting(Problem::code)
                .containsExactly(code);
    }
}

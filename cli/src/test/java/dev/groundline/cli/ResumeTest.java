package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.PlaythroughRunner.PictureCheck;
import dev.groundline.story.TickLog;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A game that is saved and loaded at random moments goes on just as one that is left alone. */
class ResumeTest {
    private static final Assets ASSETS = new Assets(FileSource.DISK, new ImageFiles());

    /** The mean number of ticks between two saves. */
    private static final int GAP = Integer.getInteger("gap", 120);

    /** Of the saves, the share after which the pictures are compared too. That takes far longer. */
    private static final double PAINTED = 0.1;

    static List<Path> playthroughs() throws IOException {
        try (Stream<Path> files = Files.list(Call.ROOT.resolve("scenes"))) {
            return files.filter(file -> file.toString().endsWith(".playthrough.json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("playthroughs")
    void theTicksAfterALoadAreTheSame(Path path) {
        FilePath file = FilePath.of(path);
        Playthrough playthrough =
                ASSETS.documents().read(file, Playthrough.class).orThrow();
        PlaythroughRunner steady = PlaythroughRunner.open(file, playthrough, ASSETS, PictureCheck.SKIP);
        PlaythroughRunner broken = PlaythroughRunner.open(file, playthrough, ASSETS, PictureCheck.SKIP);
        TickLog expected = new TickLog(steady.game());
        TickLog found = new TickLog(broken.game());
        String newGame = broken.game().save();
        Random random = new Random(file.fileName().hashCode());

        for (int tick = 0; steady.tick(); tick++) {
            broken.tick();
            assertThat(found.line(tick)).isEqualTo(expected.line(tick));
            if (random.nextInt(GAP) == 0) {
                String save = broken.game().save();
                assertThat(save).as("tick %d", tick).isEqualTo(steady.game().save());
                // Nothing of the game that was running may be needed.
                broken.game().load(newGame);
                broken.game().load(save);
                if (random.nextDouble() < PAINTED) {
                    assertThat(paint(broken.game()).pixels())
                            .as("tick %d", tick)
                            .isEqualTo(paint(steady.game()).pixels());
                }
            }
        }

        assertThat(broken.run()).isNull();
        assertThat(broken.game().save()).isEqualTo(steady.game().save());
    }

    /** Untrimmed, since a trimmed frame joins tiles into patches over several frames, which rounds differently. */
    private static Bitmap paint(Game game) {
        DrawList list = new DrawList();
        game.compose(new Viewpoint().between(0.5), list);
        return RasterPainter.bitmap(list);
    }
}

package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Reply;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Assets;
import dev.groundline.world.Camera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random games show the same frames, play the same sounds and reach the same states once they are exported. */
class RandomStoriesTest {
    private static final int MOVES = 40;

    static IntStream seeds() {
        return IntStream.range(Integer.getInteger("firstSeed", 0), Integer.getInteger("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anExportPlaysAsItsSourceDoes(int seed, @TempDir Path root) throws IOException {
        Path start = RandomGame.write(Files.createDirectory(root.resolve("in")), new Random(seed));
        Path out = Files.createDirectory(root.resolve("out"));
        boolean ownCode = seed % 5 == 4;
        Path exported = out.resolve(new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, ownCode)
                .write(FilePath.of(start), FileKind.GAME, Progress.NONE));

        assertThat(Scenes.problems(exported)).filteredOn(Problem::isError).isEmpty();
        List<String> theirs = play(start, new Random(seed));
        List<String> ours = play(exported, new Random(seed));
        for (int i = 0; i < theirs.size(); i++) {
            assertThat(ours.get(i)).as("seed %d, event %d", seed, i).isEqualTo(theirs.get(i));
        }
    }

    /** All that a player could notice. */
    private static List<String> play(Path start, Random random) {
        List<String> events = new ArrayList<>();
        Game game = Scenes.open(start);
        game.addListener(new GameListener() {
            @Override
            public void sounded(FilePath file, double volume) {
                if (volume > 0) {
                    events.add("sound " + file.fileName());
                }
            }

            @Override
            public void musicPlayed(FilePath file, double gain) {
                events.add("music " + file.fileName() + " " + gain);
            }
        });
        for (int move = 0; move < MOVES; move++) {
            act(game, random);
            for (int frame = 0; frame < 3; frame++) {
                for (int ticks = 1 + random.nextInt(20); ticks > 0; ticks--) {
                    game.tick();
                }
                DrawList list = new DrawList();
                game.compose(new Viewpoint(), list);
                events.add(Arrays.asList(
                                game.world().file().fileName(),
                                game.world().player().spot(),
                                game.state().flags(),
                                game.state().counters(),
                                game.state().items(),
                                game.replies().stream().map(Reply::text).toList(),
                                game.speech(),
                                Arrays.hashCode(RasterPainter.bitmap(list).pixels()))
                        .toString());
            }
        }
        return events;
    }

    private static void act(Game game, Random random) {
        Camera camera = game.world().camera();
        int x = (int) camera.toSceneX(random.nextInt(game.world().scene().view().width()));
        int y = (int) camera.toSceneY(random.nextInt(game.world().scene().view().height()));
        List<InventoryItem> items = game.items();
        if (!game.replies().isEmpty()) {
            game.choose(game.replies().get(x % game.replies().size()));
        } else if (items.isEmpty() || random.nextBoolean()) {
            game.click(x, y);
        } else {
            String item = items.get(x % items.size()).id();
            switch (y % 3) {
                case 0 -> game.look(item);
                case 1 -> game.combine("key", "gem");
                default -> game.use(item, x, y);
            }
        }
    }
}

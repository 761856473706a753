package dev.groundline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.support.GameOpener;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Region;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.TickLog;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What release 0.1.0 drew, played and promised in its manual, it still does. */
class FrozenReleaseTest {
    private static final String FOLDER = "src/test/release-0.1.0";
    private static final Path RELEASE = Call.ROOT.resolve("cli").resolve(FOLDER);
    private static final Path SCENES = RELEASE.resolve("scenes");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final Region SIGN = new Region(732, 454, 52, 71);

    /** The box of the smooth art that is shrunk, in each picture that has any. */
    private static final Map<String, Region> SHRUNKEN = Map.of(
            "house",
            SIGN,
            "house-upper",
            SIGN,
            "smooth",
            new Region(148, 140, 152, 139),
            "smooth-whole",
            new Region(168, 140, 152, 139));

    @TempDir
    Path folder;

    @Test
    void itsFilesAreStillSoundAndInTheSavedForm() {
        Call.of("validate", "--strict", SCENES.resolve("fox-tales.game.json")).exits(0);
        Call.of("validate", SCENES).exits(0);
        Call.of("format", "--check", SCENES).exits(0);
        Call.of("test", SCENES, "--pictures", folder).exits(0);
    }

    @ParameterizedTest
    @CsvFileSource(files = FOLDER + "/pictures/poses.csv", delimiter = '|', numLinesToSkip = 1)
    void picturesAreTheSame(String picture, String scene, String options) throws IOException {
        Path drawn = folder.resolve("drawn.png");
        Stream<Object> command = Stream.of("render", SCENES.resolve(scene + ".scene.json"), "-o", drawn);
        Call.of(Stream.concat(command, Stream.of(options.split(" "))).toArray()).exits(0);

        int[] expected = pixels(RELEASE.resolve("pictures/" + picture + ".png"));
        int[] actual = pixels(drawn);
        assertThat(actual.length).isEqualTo(expected.length);
        // That release drew smooth art jagged where it was shrunk. The next test holds what is right there.
        Region box = SHRUNKEN.getOrDefault(picture, new Region(0, 0, 0, 0));
        int width = ImageIO.read(drawn.toFile()).getWidth();
        IntPredicate shrunk = i ->
                i % width >= box.x() && i % width < box.right() && i / width >= box.y() && i / width < box.bottom();
        assertThat(IntStream.range(0, expected.length)
                        .filter(i -> actual[i] != expected[i] && !shrunk.test(i))
                        .count())
                .as("pixels that differ")
                .isZero();
    }

    @Test
    void itsShrunkenOakIsNowATrueAverage() throws IOException {
        Path oak = Files.copy(RELEASE.resolve("assets/props/oak.png"), folder.resolve("oak.png"));
        Path scene = Files.writeString(
                folder.resolve("oak.scene.json"),
                "{'version': 1, 'smooth': true, 'props': [{'id': 'a', 'image': 'oak.png', 'pivot': [0, 0], 'scale': 0.4}]}"
                        .replace('\'', '"'));
        Call.of("render", scene, "-o", folder.resolve("drawn.png")).exits(0);

        BufferedImage art = ImageIO.read(oak.toFile());
        BufferedImage drawn = ImageIO.read(folder.resolve("drawn.png").toFile());
        for (int y = 0; y < art.getHeight() * 2 / 5; y++) {
            for (int x = 0; x < art.getWidth() * 2 / 5; x++) {
                // A pixel covers five by five quarters of the art's, over black.
                double green = 0;
                for (int quarter = 0; quarter < 25; quarter++) {
                    int argb = art.getRGB((5 * x + quarter % 5) / 2, (5 * y + quarter / 5) / 2);
                    green += (argb >> 8 & 255) * (argb >>> 24) / 255.0 / 25;
                }
                assertThat(Math.abs((drawn.getRGB(x, y) >> 8 & 255) - green)).isLessThan(1.5);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bridge", "field", "house", "playground", "winter"})
    void ticksAreTheSame(String name) throws IOException {
        FilePath file = FilePath.of(SCENES.resolve(name + ".playthrough.json"));
        GameOpener games = new GameOpener();
        Playthrough steps =
                games.assets().documents().read(file, Playthrough.class).orThrow();
        Game game = games.open(steps.scene().from(file));
        TickLog log = new TickLog(game);
        PlaythroughRunner runner = new PlaythroughRunner(file, steps, game, PlaythroughRunner.PictureCheck.SKIP);

        int tick = 0;
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(RELEASE.resolve("ticks/" + name + ".jsonl.gz")))) {
            for (String expected : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                assertThat(runner.tick()).as("still playing at tick %d", tick).isTrue();
                // That release wrote no direction.
                assertThat(log.line(tick++).replaceAll(", ?\"direction\": ?\"[a-z-]+\"", ""))
                        .isEqualTo(expected);
            }
        }
        assertThat(runner.tick()).isFalse();
        assertThat(runner.failure()).isNull();
    }

    @Test
    void theProgramsInItsManualCompileAndRun() throws Exception {
        List<String> javac = new ArrayList<>(List.of("-proc:none", "-cp", CLASS_PATH, "-d", folder.toString()));
        Stream.of("SmallestGame", "KeyGame", "EveryCall", "Check")
                .forEach(name ->
                        javac.add(RELEASE.resolve("programs/" + name + ".java").toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, javac.toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();

        assertThat(run("EveryCall", SCENES.resolve("playground.scene.json")))
                .isEqualToNormalizingNewlines(Files.readString(RELEASE.resolve("programs/EveryCall.txt")));
        Path faulty = Files.writeString(
                folder.resolve("faulty.scene.json"),
                "{\"version\": 1, \"props\": [{\"id\": \"oak\", \"image\": \"lost.png\"}]}");
        assertThat(run("Check", faulty)).contains("lost.png");
        assertThat(run("Check", SCENES.resolve("field.scene.json"))).isEmpty();
    }

    private String run(String program, Path argument) throws IOException, InterruptedException {
        List<String> line = Call.commandLine();
        line.set(line.size() - 2, folder + File.pathSeparator + CLASS_PATH);
        line.set(line.size() - 1, program);
        line.add(argument.toString());
        return Call.of(new ProcessBuilder(line)).exits(0).out();
    }

    private static int[] pixels(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}

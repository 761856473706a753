package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.story.TickLog;
import dev.groundline.web.replay.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An export plays in a browser as it does on the JVM. */
class BrowserParityTest extends InBrowser {
    private static final int FRAMES = 2;

    /** The pond has a blend mode that reads what is below it, which no demo has. */
    static Stream<Path> demos() throws IOException {
        return Stream.concat(filesIn(DEMOS, ".scene.json").stream(), Stream.of(FIXTURES.resolve("pond.scene.json")));
    }

    static Stream<Path> playthroughs() throws IOException {
        return Stream.concat(
                filesIn(DEMOS, ".playthrough.json").stream(), filesIn(FIXTURES, ".playthrough.json").stream());
    }

    @ParameterizedTest
    @MethodSource("demos")
    void aDemoShowsWhatRenderDoesAndTellsWhatTraceDoes(Path demo) throws IOException {
        Game game = Renders.open(demo);
        TickLog log = new TickLog(game);
        game.start();
        for (int tick = 1; tick < FRAMES; tick++) {
            log.forgetEvents();
            game.tick();
        }
        Size view = game.world().scene().view();

        tab.window(view.width(), view.height(), 1);
        tab.play(host(demo).url("index.html?frames=" + FRAMES));

        Bitmap shown = tab.screenshot();
        // Each painter filters light maps in its own way.
        int allowed = game.world().scene().lights().isEmpty() ? 2 : 8;
        assertThat(Renders.shareDiffering(shown, Renders.of(game), allowed)).isZero();
        JsonNode state = tab.evaluate("groundline.state()");
        assertThat(state).isEqualTo(Chromium.JSON.readTree(log.state(FRAMES - 1)));
        assertThat(state.get("scene").asText()).isEqualTo(demo.getFileName().toString());
        assertThat(tab.complaints()).isEmpty();
    }

    /** A frame's hash covers the pixels of its bitmaps, so this holds the browser's PNG decoder and the font too. */
    @ParameterizedTest
    @MethodSource("playthroughs")
    void aPlaythroughGivesTheJvmsTicksAndFramesBitForBit(Path playthrough, @TempDir Path unpacked) throws IOException {
        String steps = Files.readString(playthrough);
        Path start = playthrough.resolveSibling(
                Chromium.JSON.readTree(steps).get("scene").asText());
        FilePath game = FilePath.of(site(start).unpack(unpacked));
        // Both sides play at once, since a lit scene takes each some milliseconds a tick.
        CompletableFuture<List<String>> onJvm =
                CompletableFuture.supplyAsync(() -> Trace.of(steps, game, Renders.assets()));

        tab.play(host(start).url("index.html?frames=1"));

        JsonNode inBrowser = tab.evaluate("groundline.replay(" + Tab.quote(steps) + ")");

        assertThat(onJvm.join()).hasSizeGreaterThan(100).endsWith("passed");
        assertSameLines(inBrowser, onJvm.join());
    }

    @Test
    void arithmeticAndPatternsGiveTheJvmsBits() throws IOException {
        tab.play(host(STORY).url("index.html?frames=1"));

        assertSameLines(tab.evaluate("groundline.replay()"), Trace.ofSamples());
    }

    @Test
    void thePlayerIsSmall() throws IOException {
        assertThat(Files.size(PLAYER.resolve("player.bin"))).isLessThan(700_000);
    }

    private static void assertSameLines(JsonNode inBrowser, List<String> onJvm) {
        for (int i = 0; i < Math.min(onJvm.size(), inBrowser.size()); i++) {
            assertThat(inBrowser.get(i).asText()).isEqualTo(onJvm.get(i));
        }
        assertThat(inBrowser.size()).isEqualTo(onJvm.size());
    }
}

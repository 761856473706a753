package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.pipeline.export.Exporter.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Saves in localStorage. The game starts in the shed, whose snowman is carried to a far scene. */
class SavingTest extends InBrowser {
    private static final Path GAME = FIXTURES.resolve("saving/errand.game.json");
    private static final String SCENE = "groundline.state().scene";

    @Test
    void aGameGoesOnAfterAReloadWithWhatItCarriedAndAnotherOnTheSiteDoesNot() throws IOException {
        StaticHost host = host(GAME);
        host.instead.put(
                "other.html",
                StaticHost.sending(Files.readAllBytes(export(GAME, Target.WEB).resolve("index.html"))));
        playToTheEnd(host);
        tab.await("Object.values(localStorage).some(text => text.includes('\"scene\": \"far.scene.json\", \"state'))");

        pressFirstButton(host.url("index.html"));
        tab.await(SCENE + " === 'far.scene.json'");
        assertThat(tab.evaluate("[groundline.state().order, groundline.state().flags]"))
                .hasToString("[[\"squirrel\",\"snowman\"],[\"loaded\"]]");

        pressFirstButton(host.url("other.html"));
        tab.await("groundline.state().flags.length === 0 && groundline.state().tick > 30");
        assertThat(tab.evaluate(SCENE).asText()).isEqualTo("shed.scene.json");
        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void aGameIsPlayedToItsEndWhereStorageIsRefused() throws IOException {
        tab.prepare(
                "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No', 'SecurityError'); }});");

        playToTheEnd(host(GAME));

        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void oneTryAgainFetchesEverySceneThatASaveWaitsFor() throws IOException {
        Path game = FIXTURES.resolve("hike.game.json");
        StaticHost host = host(game);
        tab.window(400, 300, 1);
        tab.prepare("window.failures = 0; console.error = () => failures++;");
        pressFirstButton(host.url("index.html"));
        walkOnTo("lane");
        press("Escape", "ArrowDown", "Enter", "Enter");
        walkOnTo("pond");

        // A save needs its own scene and the first, and the page now holds neither.
        for (String scene : List.of("ridge", "lane")) {
            site(game).bundlesOf(scene).forEach(name -> host.instead.put(name, StaticHost.notFound()));
        }
        press("Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter");
        tab.await("failures === 2");
        host.instead.clear();
        tab.evaluate("document.getElementById('again').click()");
        tab.await(SCENE + " === 'lane.scene.json' && document.getElementById('cover').hidden");
    }

    private void walkOnTo(String scene) {
        tab.await("groundline.state().tick > "
                + (tab.evaluate("groundline.state().tick").asLong() + 30));
        tab.click(350, 130);
        tab.await(SCENE + " === '" + scene + ".scene.json'");
    }

    private void press(String... keys) {
        for (String key : keys) {
            tab.key(key, true);
            tab.key(key, false);
        }
    }

    private void playToTheEnd(StaticHost host) {
        tab.window(400, 300, 1);
        pressFirstButton(host.url("index.html"));
        tab.await("groundline.state().tick > 30");
        tab.click(50, 50);
        tab.await(SCENE + " === 'far.scene.json'");
    }

    /** That is Continue where there is a save, and otherwise New Game. */
    private void pressFirstButton(String url) {
        tab.play(url);
        press("Enter");
    }
}

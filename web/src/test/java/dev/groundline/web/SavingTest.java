package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.pipeline.export.Exporter.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        tab.key("Enter", true);
        tab.key("Enter", false);
    }
}

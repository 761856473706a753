package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.shell.GameShell;
import dev.groundline.shell.ShellWidget;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with a menu is played from its title to its end with one device. */
class ShellInBrowserTest extends InBrowser {
    private static final Path QUEST = FIXTURES.resolve("quest.game.json");

    /** More than a reply waits for before keys may pick it. */
    private static final int PAUSE_TICKS = 15;

    @Test
    void byTouchOnAPhone() throws IOException {
        tab.window(600, 320, 2);
        open();
        assertThat(tab.evaluate("document.querySelector('link[rel=icon]').href").asText())
                .startsWith("data:image/png;base64,");

        // The same shell, on the same screen, says where its buttons are.
        Game game = Game.open(FilePath.of(QUEST), new Assets(FileSource.DISK, new ImageFiles()));
        GameShell twin = new GameShell(game);
        twin.start(SaveStore.inMemory());
        tap(twin, "New Game");
        IntStream.range(0, 160).forEach(i -> twin.tick());
        waitTicks(160);
        tap(twin, "Skip");
        awaitFlag("begun");
        game.click(160, 90);
        tab.tap(300, 160);
        tap(twin, "Please");
        awaitFlag("given");
        tap(twin, "Key");
        tab.tap(300, 160);

        tab.await("window.won");
        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void aButtonIsPressedThoughTheRightMouseButtonIsLetGoLast() throws IOException {
        tab.window(600, 320, 1);
        open();
        GameShell twin = new GameShell(Game.open(FilePath.of(QUEST), new Assets(FileSource.DISK, new ImageFiles())));
        twin.start(SaveStore.inMemory());
        DrawList list = new DrawList();
        list.begin(0, 0, 600, 320);
        twin.draw(list, new ScreenMapping(), 1);
        Region box = widgetOf(twin, "New Game").box();

        mouse("mousePressed", "left", 1, box);
        mouse("mousePressed", "right", 3, box);
        mouse("mouseReleased", "left", 2, box);
        mouse("mouseReleased", "right", 0, box);
        tab.await("document.getElementById('line').textContent === 'Long ago'");
    }

    @Test
    void byGamepad() throws IOException {
        tab.window(320, 180, 1);
        tab.prepare(
                "window.pad = {mapping: 'standard', axes: [0, 0, 0, 0], buttons: []}; navigator.getGamepads = () => [null, pad];");
        open();

        for (int button : new int[] {0, 1, 5, 0, 13, 0, 3, 0, 0}) {
            tab.evaluate("pad.buttons[" + button + "] = {pressed: true}");
            waitTicks(1);
            tab.evaluate("pad.buttons = []");
            waitTicks(button == 13 ? PAUSE_TICKS : 2);
        }

        tab.await("window.won");
    }

    @Test
    void byKeys() throws IOException {
        tab.window(320, 180, 1);
        open();

        for (String key : List.of("Enter", "KeyX", "KeyE", "Space", "ArrowDown", "Enter", "KeyI", "Enter", "Enter")) {
            tab.key(key, true);
            tab.key(key, false);
            waitTicks(key.equals("ArrowDown") ? PAUSE_TICKS : 2);
        }

        tab.await("window.won");
    }

    @Test
    void inTheBrowsersLanguageOrTheOneThatTheLinkNames(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("a.scene.json"),
                """
                {"version": 1, "view": [320, 180], "hotspots": [{"id": "a", "on": "start", "do": [{"say": "Hello"}]}]}""");
        Files.writeString(folder.resolve("fr.po"), "msgid \"Hello\"\nmsgstr \"Bonjour\"\n");
        StaticHost host = host(
                Files.writeString(
                        folder.resolve("a.game.json"),
                        """
                {"version": 1, "scene": "a.scene.json", "languages": [{"id": "en"}, {"id": "fr", "file": "fr.po"}]}"""));
        tab.prepare("Object.defineProperty(navigator, 'languages', {value: ['de', 'fr-CH', 'en']})");

        tab.play(host.url("index.html"));
        tab.await("document.getElementById('line').textContent === 'Bonjour'");
        tab.play(host.url("index.html?language=en"));
        tab.await("document.getElementById('line').textContent === 'Hello'");
    }

    private void open() throws IOException {
        tab.play(host(QUEST).url("index.html"));
        tab.evaluate("groundline.on('emit', name => window[name] = true)");
    }

    private void tap(GameShell twin, String name) {
        DrawList list = new DrawList();
        twin.tick();
        twin.compose(new Viewpoint(), list);
        list.begin(0, 0, 1200, 640);
        twin.draw(list, new ScreenMapping(), 2);
        ShellWidget widget = widgetOf(twin, name);
        widget.action().run();
        waitTicks(2);
        tab.tap(
                (widget.box().x() + widget.box().width() / 2.0) / 2,
                (widget.box().y() + widget.box().height() / 2.0) / 2);
    }

    private static ShellWidget widgetOf(GameShell shell, String name) {
        return shell.widgets().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** {@code held} has a bit for each button that is down afterwards. */
    private void mouse(String type, String button, int held, Region box) {
        tab.call(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", box.x() + 9, "y", box.y() + 9, "button", button, "buttons", held));
    }

    private void awaitFlag(String flag) {
        tab.await("groundline.state().flags.includes('" + flag + "')");
    }

    private void waitTicks(int count) {
        tab.await("groundline.state().tick >= "
                + (tab.evaluate("groundline.state().tick").asLong() + count));
    }
}

package dev.groundline.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.world.Studio;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Somebody who plays a small game through its shell, with one device and on one screen. */
final class ShellPlayer {
    static final String MENU =
            "'menu': {}, 'languages': [{'id': 'en'}, {'id': 'fr', 'name': 'Francais', 'file': 'fr.po'}], ";

    final Studio studio = new Studio()
            .scene(
                    "yard",
                    """
    'name': 'Yard', 'view': [800, 600],
    'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [400, 300]},
               {'id': 'owl', 'character': 'hero.character.json', 'at': [600, 300], 'patrol': [[640, 300], [600, 300]]}],
    'props': [{'id': 'pin', 'image': '4x4.png', 'at': [300, 100]}],
    'hotspots': [
      {'id': 'intro', 'on': 'start', 'do': [{'say': 'Once upon a time', 'seconds': 30}, {'set': 'begun'}]},
      {'id': 'prick', 'prop': 'pin', 'label': 'Pin', 'do': [{'set': 'pricked'}]},
      {'id': 'talk', 'actor': 'owl', 'label': 'Owl', 'do': [{'choose': [
        {'text': 'Hello', 'again': true}, {'text': 'Help me', 'do': [{'give': 'rusty'}, {'give': 'oil'}]}]}]},
      {'id': 'gate', 'points': [[50, 200], [150, 200], [150, 300], [50, 300]], 'label': 'Gate', 'do': [{'set': 'rattled'}]},
      {'id': 'unlock', 'points': [[50, 200], [150, 200], [150, 300], [50, 300]], 'item': 'key', 'do': [{'end': 'won'}]}]""")
            .file("fr.po", "msgid 'Settings'\nmsgstr 'Options'\n");

    final InputDevice device;
    final SaveStore store;
    final Game game;
    final GameShell shell;
    final DrawList overlay = new DrawList();

    private final Gamepad gamepad;
    private final DrawList scene = new DrawList();
    private final Viewpoint viewpoint = new Viewpoint();
    private final ScreenMapping view = new ScreenMapping();
    private Size screen = new Size(800, 600);
    private double density = 1;

    ShellPlayer(InputDevice device, String gameKeys, SaveStore store, String... languages) {
        this.device = device;
        this.store = store;
        String spares = IntStream.range(0, 30)
                .mapToObj(i -> "{'id': 'spare" + i + "', 'image': '9x9.png'}")
                .collect(Collectors.joining(", "));
        studio.file(
                "tale.game.json",
                "{'version': 1, 'scene': 'yard.scene.json', " + gameKeys
                        + """
    'nothingFits': [{'set': 'shrugged'}], 'items': [
      {'id': 'rusty', 'image': '16x16.png', 'uses': [{'item': 'oil', 'do': [{'take': 'rusty'}, {'give': 'key'}]}]},
      {'id': 'oil', 'do': [{'set': 'sniffed'}]}, {'id': 'key', 'image': '200x90.png'},"""
                        + spares + "]}");
        game = Game.open(Studio.path("tale.game.json"), studio.assets);
        shell = new GameShell(game);
        gamepad = new Gamepad(shell.input());
        shell.preferLanguages(List.of(languages));
        shell.start(store);
        resize(800, 600, 1);
    }

    static ShellPlayer atTitle(InputDevice device) {
        return new ShellPlayer(device, MENU, SaveStore.inMemory());
    }

    /** Past the title and the opening cutscene. */
    static ShellPlayer playing(InputDevice device) {
        ShellPlayer player = atTitle(device);
        player.press("New Game");
        player.skip();
        return player;
    }

    void resize(int width, int height, double density) {
        screen = new Size(width, height);
        this.density = density;
        Letterbox box = Letterbox.fit(game.world().scene().view(), width, height);
        view.x.set(0, 800, box.left(), box.width());
        view.y.set(0, 600, box.top(), box.height());
        run(1);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            shell.input().pass(1 / 60.0);
            if (!game.isLoading()) {
                shell.tick();
            }
            shell.compose(viewpoint, scene);
            overlay.begin(0, 0, screen.width(), screen.height());
            shell.draw(overlay, view, density);
        }
    }

    List<String> offered() {
        return shell.widgets().stream()
                .filter(widget -> widget.action() != null)
                .map(ShellWidget::name)
                .toList();
    }

    boolean flag(String name) {
        return game.world().flags().isSet(name);
    }

    Region boxOf(String name) {
        assertThat(offered()).contains(name);
        return shell.widgets().stream()
                .filter(widget -> widget.name().equals(name))
                .findFirst()
                .orElseThrow()
                .box();
    }

    /** Presses a row of a menu, or a reply. */
    void press(String name) {
        run(15);
        if (device.points()) {
            tap(name);
        } else {
            focusOn(shell.isMenuOpen() ? shell.menus.page().list : shell.replies, name, 0, 1);
            push(ShellButton.ACCEPT);
        }
    }

    void pressItem(String name) {
        if (device.points()) {
            tap(name);
        } else {
            push(ShellButton.ITEMS);
            focusOn(shell.bar.list, name, 1, 0);
            push(ShellButton.ACCEPT);
        }
    }

    void pressThing(String... ids) {
        if (device.points()) {
            Point at = game.aim().targets(null).stream()
                    .filter(target -> target.hotspot().id().equals(ids[0]))
                    .findFirst()
                    .orElseThrow()
                    .at();
            tap(view.x.toScreen((int) at.x()), view.y.toScreen((int) at.y()));
            return;
        }
        for (int i = 0;
                shell.focus.hotspot() == null
                        || !List.of(ids).contains(shell.focus.hotspot().id());
                i++) {
            assertThat(i).isLessThan(9);
            push(ShellButton.NEXT);
        }
        push(ShellButton.ACCEPT);
    }

    void skip() {
        run(160);
        if (device.points()) {
            tap("Skip");
        } else {
            push(ShellButton.BACK);
        }
    }

    void pause() {
        if (device.points()) {
            tap("MENU");
        } else {
            push(ShellButton.MENU);
        }
    }

    void focusOn(ScrollingList list, String name, int across, int down) {
        for (int i = 0;
                list.entry(list.focus()) == null
                        || !list.entry(list.focus()).name().equals(name);
                i++) {
            assertThat(i).as(name).isLessThan(40);
            nudge(across, down);
        }
    }

    void nudge(int across, int down) {
        if (device == InputDevice.KEYBOARD) {
            shell.input().holdKeys(across, down, false);
            shell.input().holdKeys(0, 0, false);
        } else {
            lean(across, down, 0, 0, 0);
        }
        run(1);
    }

    /** Holds the gamepad's sticks for some ticks. */
    void lean(double leftX, double leftY, double rightX, double rightY, int ticks) {
        gamepad.add(0, leftX, leftY, rightX, rightY);
        gamepad.update();
        run(ticks);
        gamepad.update();
    }

    void push(ShellButton button) {
        if (device == InputDevice.GAMEPAD) {
            int number =
                    switch (button) {
                        case ACCEPT -> 0;
                        case BACK -> 1;
                        case ITEMS -> 3;
                        case PREVIOUS -> 4;
                        case NEXT -> 5;
                        case MENU -> 9;
                    };
            gamepad.add(1 << number, 0.1, -0.1, 0, 0);
            gamepad.update();
            gamepad.update();
        } else {
            shell.input().press(button, InputDevice.KEYBOARD);
        }
        run(1);
    }

    void tap(String name) {
        Region box = boxOf(name);
        tap(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0);
    }

    void tap(double x, double y) {
        drag(x, y, x, y);
    }

    /** In the screen's pixels. */
    void drag(double fromX, double fromY, double toX, double toY) {
        point(fromX, fromY);
        if (!shell.pointer().press() && view.contains(fromX, fromY)) {
            shell.pointer().clickScene();
        }
        run(1);
        point(toX, toY);
        shell.pointer().release();
        run(1);
    }

    void point(double x, double y) {
        shell.pointer().moveTo(view.x.toView(x), view.y.toView(y), view.contains(x, y), device);
    }
}

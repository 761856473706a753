package dev.groundline.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.groundline.navigation.Spot;
import dev.groundline.save.SaveStore;
import dev.groundline.save.SavedGames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.story.GameListener;
import dev.groundline.story.Preloader;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameShellTest {
    @ParameterizedTest
    @EnumSource(InputDevice.class)
    void aWholeGameCanBeFinishedWithAnyOneDevice(InputDevice device) {
        ShellPlayer player = ShellPlayer.atTitle(device);
        player.run(30);
        assertThat(player.offered()).containsExactly("New Game", "Settings");
        assertThat(player.game.speech()).as("behind the title").isNull();

        player.press("New Game");
        assertThat(player.game.speech()).isEqualTo("Once upon a time");
        player.skip();
        assertThat(player.flag("begun")).isTrue();

        player.pressThing("talk");
        player.press("Hello");
        player.press("Help me");
        player.pressItem("oil");
        player.pressItem("oil");
        assertThat(player.flag("sniffed")).as("looked at").isTrue();

        player.pressItem("rusty");
        player.pressThing("gate");
        assertThat(List.of(player.flag("shrugged"), player.flag("rattled"))).containsExactly(true, false);

        player.pressItem("rusty");
        player.pressItem("oil");
        player.pressItem("key");
        player.pressThing("gate", "unlock");
        assertThat(player.game.ended().name()).isEqualTo("won");

        player.press("Main Menu");
        player.press("Continue");
        assertThat(player.game.ended()).isNull();
        assertThat(player.game.state().items())
                .as("the last moment before the end")
                .containsExactly("oil", "key");
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "GAMEPAD"})
    void slotsOutlastARunAndAreReplacedOnlyWhenAsked(InputDevice device) {
        ShellPlayer first = ShellPlayer.playing(device);
        first.pause();
        double owl = first.game.world().actor("owl").x();
        first.press("Save");
        assertThat(first.game.world().actor("owl").x()).as("paused").isEqualTo(owl);
        first.press("2");
        first.pressThing("prick");
        first.pause();
        first.press("Save");
        first.press("2");
        first.press("Cancel");

        ShellPlayer second = new ShellPlayer(device, ShellPlayer.MENU, first.store);
        second.press("New Game");
        second.press("Cancel");
        second.press("Continue");
        assertThat(second.flag("pricked")).isTrue();
        second.pause();
        second.press("Load");
        second.press("2");
        assertThat(List.of(second.flag("begun"), second.flag("pricked"), second.shell.isMenuOpen()))
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @CsvSource({"Continue,0", "New Game,1"})
    void theOpeningDoesNotRunWhileFilesAreFetched(String button, int openings) {
        ShellPlayer first = ShellPlayer.playing(InputDevice.KEYBOARD);
        first.pause();
        ShellPlayer player = new ShellPlayer(
                InputDevice.KEYBOARD, ShellPlayer.MENU, openings == 0 ? first.store : SaveStore.inMemory());
        AtomicBoolean arrived = new AtomicBoolean();
        player.game.preloadWith(new Preloader() {
            @Override
            public Pending start(FilePath scene, Supplier<World> load) {
                return load::get;
            }

            @Override
            public BooleanSupplier fetch(FilePath scene) {
                return arrived::get;
            }
        });
        List<String> said = new ArrayList<>();
        player.game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                said.add(text);
            }
        });

        player.press(button);
        player.run(5);
        assertThat(said).isEmpty();

        arrived.set(true);
        player.run(1);
        assertThat(said).hasSize(openings);
        assertThat(player.flag("begun")).isEqualTo(openings == 0);
    }

    @Test
    void aNewGameAsksBeforeItReplacesWhatAnotherWindowHasSaved() {
        ShellPlayer waiting = ShellPlayer.atTitle(InputDevice.MOUSE);
        ShellPlayer other = new ShellPlayer(InputDevice.MOUSE, ShellPlayer.MENU, waiting.store);
        other.press("New Game");
        other.skip();

        waiting.press("New Game");
        assertThat(waiting.offered()).contains("Cancel");
    }

    @Test
    void aLongPressSkipsNothingBehindThePauseMenu() {
        ShellPlayer player = ShellPlayer.atTitle(InputDevice.MOUSE);
        player.press("New Game");
        player.point(400, 100);
        player.shell.pointer().press();
        player.push(ShellButton.MENU);
        player.run(60);
        assertThat(player.flag("begun")).isFalse();
    }

    @Test
    void aDamagedSaveIsKeptAndTheTitleStays() throws IOException {
        SaveStore store = SaveStore.inMemory();
        store.write("autosave", "{\"cut");
        store.write("settings", "music=loud\ntextSize=3\nlanguage=xx\n=\n");
        ShellPlayer player = new ShellPlayer(InputDevice.MOUSE, ShellPlayer.MENU, store);
        assertThat(player.offered()).containsExactly("New Game", "Load", "Settings");
        assertThat(player.shell.settings().gain(SoundChannel.MUSIC)).isEqualTo(1);

        player.press("Load");
        player.press("Autosave");
        player.tap("BACK");
        player.press("New Game");
        player.skip();

        assertThat(store.read("autosave")).isEqualTo("{\"cut");
        assertThat(new SavedGames(store).latest()).isNotNull();
    }

    @Test
    void settingsLastBetweenRuns() {
        ShellPlayer keys = ShellPlayer.atTitle(InputDevice.KEYBOARD);
        keys.press("Settings");
        IntStream.range(0, 5).forEach(i -> keys.nudge(-1, 0));
        keys.press("Text size");
        keys.press("Language");

        ShellPlayer mouse = new ShellPlayer(InputDevice.MOUSE, ShellPlayer.MENU, keys.store);
        assertThat(mouse.shell.settings().gain(SoundChannel.MUSIC)).isEqualTo(0.25);
        assertThat(mouse.shell.settings().textSize()).isEqualTo(125);
        assertThat(mouse.game.translate("Settings")).isEqualTo("Options");

        mouse.press("Settings");
        Region voices = mouse.boxOf("Voices");
        mouse.drag(voices.right() - 9, voices.y() + 9, voices.x(), voices.y() + 9);
        assertThat(mouse.shell.settings().gain(SoundChannel.VOICES)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "de,en",
        "de fr-CA en,fr",
        "FR_fr,fr",
        "frr,en",
        "en-GB fr,en",
        "pt-BR,pt-BR",
        "pt-PT,pt",
        "zh,zh-TW",
        "'',en"
    })
    void aGameWithNoMenuStartsInThePlayersLanguage(String read, String spoken) {
        ShellPlayer player = new ShellPlayer(
                InputDevice.MOUSE,
                "'languages': [{'id': 'en'}, {'id': 'fr'}, {'id': 'pt-BR'}, {'id': 'pt'}, {'id': 'zh-TW'}], ",
                SaveStore.inMemory(),
                read.split(" "));

        assertThat(player.game.localization().language().id()).isEqualTo(spoken);
    }

    @Test
    void onlyALanguageThatWasChosenInTheMenuOutlastsTheSystems() {
        SaveStore store = SaveStore.inMemory();
        UnaryOperator<String> spokenTo = read -> new ShellPlayer(InputDevice.MOUSE, ShellPlayer.MENU, store, read)
                .game
                .localization()
                .language()
                .id();
        assertThat(spokenTo.apply("fr")).isEqualTo("fr");
        assertThat(spokenTo.apply("en")).isEqualTo("en");

        store.write("settings", "language=en");
        assertThat(spokenTo.apply("fr")).isEqualTo("en");
    }

    @ParameterizedTest
    @CsvSource({"390,844,3,100", "844,390,3,100", "568,320,2,200", "320,568,2,200"})
    void onAPhoneEveryTargetIsLargeAndOnTheScreen(int width, int height, int density, int textSize) {
        SaveStore store = SaveStore.inMemory();
        store.write("settings", "textSize=" + textSize);
        ShellPlayer player = new ShellPlayer(InputDevice.KEYBOARD, ShellPlayer.MENU, store);
        player.resize(width * density, height * density, density);
        Region screen = new Region(0, 0, width * density, height * density);

        for (Runnable step : List.<Runnable>of(
                () -> player.press("Settings"),
                () -> player.push(ShellButton.BACK),
                () -> player.press("New Game"),
                () -> player.run(160),
                player::skip,
                () -> player.pressThing("talk"),
                () -> player.press("Help me"),
                () -> giveSpares(player),
                player::pause,
                () -> player.press("Load"))) {
            step.run();
            assertThat(player.shell.widgets())
                    .filteredOn(widget -> widget.action() != null)
                    .isNotEmpty()
                    .allSatisfy(widget -> {
                        assertThat(Math.min(widget.box().width(), widget.box().height()))
                                .as(widget.name())
                                .isGreaterThanOrEqualTo(44 * density);
                        assertThat(screen.intersection(widget.box()))
                                .as(widget.name())
                                .isEqualTo(widget.box());
                    });
        }
    }

    @Test
    void repliesKeepClearOfThePlayer() {
        for (int feet : new int[] {100, 580}) {
            ShellPlayer player = ShellPlayer.playing(InputDevice.MOUSE);
            player.game.world().player().placeAt(new Spot(400, feet, 0));
            player.pressThing("talk");
            assertThat(Math.abs(player.boxOf("Hello").y() - feet)).isGreaterThan(300);
        }
    }

    @Test
    void aNoticeKeepsClearOfTheReplies() {
        for (int feet : new int[] {100, 580}) {
            ShellPlayer player = ShellPlayer.playing(InputDevice.MOUSE);
            player.game.world().player().placeAt(new Spot(400, feet, 0));
            player.pressThing("talk");
            player.shell.screen.notice(ShellWord.KEYS_HINT);
            player.run(1);
            double words = player.overlay.get(player.overlay.size() - 1).y;
            assertThat(Math.abs(player.boxOf("Hello").y() - words)).isGreaterThan(300);
        }
    }

    @Test
    void aFullBarScrollsAndFoldsAway() {
        ShellPlayer player = ShellPlayer.playing(InputDevice.TOUCH);
        giveSpares(player);
        assertThat(player.offered()).contains("spare29").doesNotContain("spare0", "RIGHT");

        Set<String> seen = new HashSet<>(player.offered());
        while (player.offered().contains("LEFT")) {
            player.tap("LEFT");
            seen.addAll(player.offered());
        }
        assertThat(seen).filteredOn(name -> name.startsWith("spare")).hasSize(30);

        player.tap("ITEMS");
        assertThat(player.offered()).containsExactly("MENU", "ITEMS");
    }

    @Test
    void anItemCanBeDraggedOntoAnotherOrOntoAThing() {
        ShellPlayer player = ShellPlayer.playing(InputDevice.TOUCH);
        player.pressThing("talk");
        player.press("Help me");
        Region rusty = player.boxOf("rusty");
        Region oil = player.boxOf("oil");

        player.drag(rusty.x() + 9, rusty.y() + 9, oil.x() + 9, oil.y() + 9);
        Region key = player.boxOf("key");
        player.drag(key.x() + 9, key.y() + 9, 100, 250);

        assertThat(player.game.ended()).isNotNull();
    }

    @Test
    void aFingerIsForgivenMoreThanAMouse() {
        for (InputDevice device : List.of(InputDevice.MOUSE, InputDevice.TOUCH)) {
            ShellPlayer player = ShellPlayer.playing(device);
            player.tap(320, 102);
            assertThat(player.flag("pricked")).isEqualTo(device == InputDevice.TOUCH);
            player.tap(308, 102);
            assertThat(player.flag("pricked")).isTrue();
        }
    }

    @Test
    void aGamepadPicksWhatItWalksUpToAndCanPointAnywhere() {
        ShellPlayer player = ShellPlayer.playing(InputDevice.GAMEPAD);
        player.lean(-1, 0, 0, 0, 120);
        player.run(1);
        assertThat(player.shell.focus.hotspot().id()).isEqualTo("gate");

        player.lean(0, 0, 0, 1, 30);
        player.push(ShellButton.ACCEPT);
        player.run(200);
        assertThat(player.game.world().player().y()).isCloseTo(250 + 210, within(2.0));
    }

    @Test
    void withNoMenuThereIsNoTitleAndNothingIsSaved() throws IOException {
        ShellPlayer player = new ShellPlayer(InputDevice.TOUCH, "", SaveStore.inMemory());
        assertThat(player.offered()).isEmpty();
        player.point(400, 100);
        player.shell.pointer().press();
        player.run(50);
        assertThat(player.flag("begun")).as("a long press skips").isTrue();

        player.game.world().flags().setState(player.game.state().withItems(List.of("key")));
        player.run(1);
        player.pressItem("key");
        player.pressThing("gate");
        player.press("Play Again");

        assertThat(player.game.speech()).isEqualTo("Once upon a time");
        assertThat(player.store.read("autosave")).isNull();
    }

    @Test
    void anyInputOnAnyScreenLeavesAGameThatCanGoOn() {
        Random random = new Random(5);
        List<ShellButton> buttons = List.of(ShellButton.values());
        for (InputDevice device : InputDevice.values()) {
            ShellPlayer player = ShellPlayer.playing(device);
            player.game.world().flags().setState(player.game.state().withItems(List.of("rusty", "oil", "key")));
            for (int step = 0; step < 150; step++) {
                List<ShellWidget> widgets = player.shell.widgets();
                int choice = random.nextInt(40);
                if (choice == 0) {
                    player.resize(
                            1 + random.nextInt(1 << random.nextInt(11)),
                            1 + random.nextInt(1 << random.nextInt(11)),
                            1 + random.nextInt(3));
                } else if (choice < 20 && player.device.points() && !widgets.isEmpty()) {
                    Region from = widgets.get(random.nextInt(widgets.size())).box();
                    Region to = choice < 15
                            ? from
                            : widgets.get(random.nextInt(widgets.size())).box();
                    player.drag(from.x(), from.y(), to.x(), to.y());
                } else if (choice < 30) {
                    player.push(buttons.get(random.nextInt(buttons.size())));
                } else {
                    player.nudge(random.nextInt(3) - 1, random.nextInt(3) - 1);
                }
                assertThat(player.shell.isMenuOpen() || player.game.ended() == null)
                        .isTrue();
            }
        }
    }

    @Test
    void steadyFramesAllocateNothing() {
        ShellPlayer player = ShellPlayer.atTitle(InputDevice.MOUSE);
        assertSteady(player);
        player.press("New Game");
        player.skip();
        player.pressThing("talk");
        assertSteady(player);
        player.press("Help me");
        giveSpares(player);
        player.pressItem("spare29");
        player.point(100, 250);
        assertSteady(player);
        player.point(306, 102);
        assertSteady(player);
        player.pause();
        assertSteady(player);
    }

    private static void assertSteady(ShellPlayer player) {
        // Planning a route allocates.
        player.game.world().actor("owl").setBusy(true);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 9 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            player.run(100);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static void giveSpares(ShellPlayer player) {
        player.game
                .world()
                .flags()
                .setState(player.game
                        .state()
                        .withItems(IntStream.range(0, 30)
                                .mapToObj(i -> "spare" + i)
                                .toList()));
        player.run(1);
    }
}

package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.compose.Viewpoint;
import dev.groundline.format.ProblemException;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Facing;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Studio;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final String LEFT = "'points': [[0, 0], [100, 0], [100, 100], [0, 100]]";
    private static final String RIGHT = "'points': [[700, 0], [800, 0], [800, 100], [700, 100]]";
    private static final String HERO = Studio.hero(400, 300);

    private final Studio studio = new Studio();
    private final List<String> heard = new ArrayList<>();

    private Game open(String keys) {
        return listenTo(Game.open(Studio.SCENE, studio.scene("main", keys).assets));
    }

    private Game listenTo(Game game) {
        game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                heard.add(speaker + ": " + text);
            }

            @Override
            public void emitted(String event) {
                heard.add(event);
            }

            @Override
            public void sounded(FilePath file, double volume) {
                heard.add(file.value());
            }

            @Override
            public void soundStopped(FilePath file) {
                heard.add("stop " + file.fileName());
            }

            @Override
            public void failed(ProblemException problem) {
                heard.add("failed");
            }
        });
        return game;
    }

    private static int click(Game game, double x, double y) {
        game.click(x, y);
        int ticks = 0;
        for (; !game.settled(); ticks++) {
            game.tick();
            assertThat(ticks).isLessThan(10_000);
        }
        return ticks;
    }

    @Test
    void aClickWalksToTheLastMatchingHotspotAndRunsItsActionsInOrder() {
        Game game = open(
                HERO + ", 'hotspots': [{'id': 'under', " + LEFT + ", 'do': [{'emit': 'under'}]}, {'id': 'over', " + LEFT
                        + """
                , 'walkTo': [280, 300], 'when': ['!done'], 'do': [{'say': 'Hé!', 'seconds': 1}, {'set': 'done'}, {'emit': 'no', 'when': ['!done']},
                  {'wait': 0.5}, {'sound': 'sounds/pop.wav'}, {'face': 'right'}, {'driftScale': 2}]}]""");
        assertThat(click(game, 50, 50)).isEqualTo(60 + 60 + 30);
        assertThat(game.world().player().facing()).isEqualTo(Facing.RIGHT);
        assertThat(game.world().clock().driftScale()).isEqualTo(2);
        click(game, 50, 50);
        assertThat(heard).containsExactly("hero: Hé!", "/game/sounds/pop.wav", "under");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"{'play': 'idle'} | 1", "{'walkTo': [500, 300]} | 0"})
    void aScriptOnTheWayDelaysAnApproachUnlessItSendsThePlayerElsewhere(String action, int arrivals) {
        Game game = open(
                HERO + ", 'hotspots': [{'id': 'goal', " + LEFT + ", 'walkTo': [100, 300], 'do': [{'emit': 'there'}]},"
                        + "{'id': 'trap', 'on': 'enter', 'points': [[250, 0], [300, 0], [300, 600], [250, 600]], 'do': ["
                        + action + "]}]");
        click(game, 50, 50);
        assertThat(heard).hasSize(arrivals);
    }

    @Test
    void aCarriedPropLeavesItsNamesakeInAnotherSceneAlone() {
        studio.scene(
                "cave",
                HERO
                        + ", 'props': [{'id': 'apple', 'image': '50x50.png'}], 'hotspots': [{'id': 'h', 'prop': 'apple', 'do': [{'drop': 'apple'}]}]");
        Game game = open(HERO + ", 'props': [{'id': 'apple', 'image': '10x10.png'}], 'hotspots': [{'id': 'h', " + LEFT
                + ", 'do': [{'carry': 'apple'}, {'goTo': 'cave.scene.json'}]}]");
        click(game, 50, 50);
        assertThat(game.world().order()).containsExactly("apple", "hero", "apple'");
        click(game, 20, 20);
        assertThat(game.world().order()).containsExactly("apple", "apple'", "hero");
    }

    @Test
    void aLongLoadShowsWhileItsCarrierIsOutOfView() {
        Game game = open(
                "'size': [2000, 600], " + Studio.hero(1000, 300)
                        + ", 'props': [{'id': 'pole', 'image': '600x10.png'}], 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'carry': 'pole', 'offset': [0, -20]}]}]");
        game.start();
        game.world().camera().holdAt(0, 0);
        assertThat(Studio.drawn(game.world(), "pole").left()).isEqualTo(700);
    }

    @Test
    void actionsAreSkippedWhereWalkToIsNotReachedOrAnotherClickComesFirst() {
        Game game = open(HERO + ", 'hotspots': [{'id': 'a', " + LEFT
                + ", 'walkTo': [-50, 300], 'do': [{'emit': 'a'}]}, {'id': 'b', " + RIGHT
                + ", 'walkTo': [700, 300], 'do': [{'emit': 'b'}]}]");
        click(game, 50, 50);
        game.click(750, 50);
        game.tick();
        click(game, 700, 300);
        assertThat(heard).isEmpty();
    }

    @Test
    void aPlayerWhoWandersDoesNotTakeAStrollForItsWalkToAHotspot() {
        Game game = open(
                "'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [0, 300], 'wander': {'pause': 0.2}}],"
                        + "'hotspots': [{'id': 'a', " + LEFT + ", 'walkTo': [-50, 300], 'do': [{'emit': 'a'}]}]");
        Random random = new Random(1);
        for (int clicks = 0; clicks < 200; clicks++) {
            game.click(50, 50);
            IntStream.range(0, random.nextInt(clicks % 10 == 9 ? 900 : 30)).forEach(tick -> game.tick());
        }
        assertThat(heard).isEmpty();
    }

    @Test
    void aPropHotspotTakesItsVisiblePixels() {
        Game game = open(
                HERO
                        + """
                , 'props': [{'id': 'p', 'image': '100x100.png', 'cut': [[0, 0], [100, 0], [0, 100]], 'when': ['!gone']}],
                'hotspots': [{'id': 'h', 'prop': 'p', 'do': [{'set': 'gone'}]}]""");
        assertThat(game.hotspotAt(80, 80)).isNull();
        assertThat(game.hotspotAt(20, 20)).isNotNull();
        click(game, 20, 20);
        assertThat(game.hotspotAt(20, 20)).isNull();
    }

    @Test
    void aThinEnterHotspotCatchesAFastWalkerButNotAnArrival() {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'speed': 3000, 'variants': [{'id': 'v', 'states': {'idle': {'image': '9x9.png'}}}]}");
        Game game = open(
                HERO
                        + ", 'hotspots': [{'id': 'h', 'on': 'enter', 'points': [[398, 0], [402, 0], [402, 600], [398, 600]], 'do': [{'emit': 'in'}]}]");
        click(game, 130, 300);
        assertThat(heard).isEmpty();
        click(game, 700, 300);
        assertThat(heard).containsExactly("in");
    }

    @Test
    void aClickEndsALineWhoseBubbleStaysInView() {
        Game game = open(Studio.hero(5, 20) + ", 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'say': '"
                + "Très long. ".repeat(150) + "'}, {'emit': 'next'}]}]");
        DrawList list = new DrawList();
        game.compose(new Viewpoint(), list);
        Quad text = list.get(list.size() - 1);
        assertThat(new Bounds(0, 0, 800, 600).union(new Bounds(text.left(), text.top(), text.right(), text.bottom())))
                .isEqualTo(new Bounds(0, 0, 800, 600));
        assertThat(text.width).isGreaterThan(300);
        assertThat(click(game, 300, 300)).isZero();
        assertThat(heard).endsWith("next");
    }

    @Test
    void aSkippedLineStopsItsOwnSoundAndNoOther() {
        Game game = open(
                HERO + ", 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'sound': 'thunder.wav'}, {'wait': 0.1},"
                        + " {'sound': 'voice.wav'}, {'say': 'One'}, {'say': 'Two'}, {'sound': 'last.wav'}, {'say': 'Three', 'seconds': 1}]}]");
        while (game.speech() == null) {
            game.tick();
        }
        game.skipSpeech();
        click(game, 0, 0);

        assertThat(heard)
                .containsExactly(
                        "/game/thunder.wav",
                        "/game/voice.wav",
                        "hero: One",
                        "stop voice.wav",
                        "hero: Two",
                        "/game/last.wav",
                        "hero: Three");
    }

    @Test
    void aGameMayDrawSpeechItself() {
        Game game = open(HERO + ", 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'say': 'Here'}]}]");
        game.drawSpeech(false);
        DrawList list = new DrawList();
        game.compose(new Viewpoint(), list);

        assertThat(list.size()).isEqualTo(Studio.frame(game.world()).size());
        assertThat(game.speech()).isEqualTo("Here");
        assertThat(game.speechAnchor()).isEqualTo(new Point(400, 260));
    }

    @Test
    void everyKindOfActionCanBegin() {
        Effects effects = new Effects(open(HERO), studio.world(HERO), () -> {});

        assertThat(List.<Class<?>>copyOf(effects.kinds()))
                .containsExactlyInAnyOrder(Effect.class.getPermittedSubclasses());
    }

    @Test
    void aPlayedStateRunsOneCycleAndThenRests() {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'variants': [{'id': 'v', 'states': {'idle': {'image': '9x9.png'}, 'dig': {'image': '60x10.png', 'frames': [10, 10]}}}]}");
        Game game = open(HERO + ", 'hotspots': [{'id': 'h', " + LEFT + ", 'do': [{'play': 'dig'}]}]");
        game.click(50, 50);
        assertThat(game.world().player().state()).isEqualTo("dig");
        assertThat(click(game, 50, 50)).isEqualTo(30);
        assertThat(game.world().player().state()).isEqualTo("idle");
    }

    @Test
    void flagsAndCarriedPropsTravelAndDroppedOnesStay() {
        studio.scene(
                "far/cave",
                """
                'actors': [{'id': 'me', 'character': '../hero.character.json'}], 'entries': [{'id': 'mouth', 'at': [300, 200], 'facing': 'left'}],
                'hotspots': [{'id': 'back',"""
                        + LEFT + ", 'do': [{'drop': 'key'}, {'goTo': '../main.scene.json'}]}]");
        Game game = open(HERO
                + ", 'props': [{'id': 'key', 'image': '10x10.png'}, {'id': 'tree', 'image': '9x9.png', 'at': [0, 500]}], 'hotspots': [{'id': 'take', "
                + LEFT + ", 'do': [{'carry': 'key', 'offset': [8, -20]}, {'set': 'armed'}]}, {'id': 'exit', " + RIGHT
                + ", 'do': [{'goTo': 'far/cave.scene.json', 'entry': 'mouth'}, {'emit': 'never'}]}]");
        click(game, 50, 50);
        assertThat(game.world().order()).containsExactly("hero", "key", "tree");
        assertThat(Studio.drawn(game.world(), "key")).isEqualTo(new Bounds(403, 270, 413, 280));

        click(game, 750, 50);
        assertThat(game.world().flags().isSet("armed")).isTrue();
        assertThat(Studio.drawn(game.world(), "key")).isEqualTo(new Bounds(287, 170, 297, 180));

        click(game, 50, 50);
        assertThat(game.world().order()).containsExactly("hero", "tree");
        click(game, 750, 50);
        assertThat(game.world().prop("key").bounds()).isEqualTo(new Bounds(295, 190, 305, 200));
        assertThat(game.world().player().carried()).isEmpty();
        assertThat(heard).isEmpty();
    }

    @Test
    void anExitToABrokenSceneIsReportedAndTheGameGoesOn() {
        Game game = open(HERO + ", 'hotspots': [{'id': 'h', " + LEFT + ", 'do': [{'goTo': 'gone.scene.json'}]}]");
        click(game, 50, 50);
        assertThat(heard).containsExactly("failed");
        assertThat(click(game, 520, 300)).isEqualTo(60);
    }

    @Test
    void aReloadKeepsThePlayersPlaceAndABrokenSaveKeepsTheScene() {
        Game game = open(HERO);
        click(game, 200, 200);
        game.world().flags().set("kept");
        studio.scene("main", Studio.hero(1, 1) + ", 'props': [{'id': 'new', 'image': '9x9.png', 'when': ['kept']}]");
        game.reload(List.of(Studio.SCENE));
        assertThat(game.world().player().spot()).isEqualTo(new Spot(200, 200, 0));

        studio.file("main.scene.json", "{'version': 1, 'pro");
        assertThatThrownBy(() -> game.reload(List.of(Studio.SCENE))).isInstanceOf(ProblemException.class);
        assertThat(game.world().order()).containsExactly("new", "hero");
    }

    @Test
    void aGameFileGivesTheTitleSceneAndFlags() {
        studio.scene("main", HERO)
                .file(
                        "tale.game.json",
                        "{'version': 1, 'title': 'Tale', 'scene': 'main.scene.json', 'flags': ['day']}");
        Game game = Game.open(Studio.path("tale.game.json"), studio.assets);
        assertThat(game.title()).isEqualTo("Tale");
        assertThat(game.world().flags().snapshot()).containsExactly("day");

        studio.file("tale.game.json", "{'version': 1, 'title': '', 'scene': 'main.scene.json', 'flags': ['night']}");
        game.world().flags().set("won");
        game.reload(List.of(Studio.path("tale.game.json")));
        assertThat(game.world().flags().snapshot()).containsExactly("night", "won");
        assertThat(game.title()).isEqualTo("main");
    }

    @Test
    void aPosePlacesActorsThenRunsAndNamesWhatItCannotFind() {
        Game game = open("'size': [2000, 600], " + HERO);
        new Pose(Map.of("hero", new Waypoint(1000, 100)), null, 0.51, List.of("f"), null).applyTo(game);
        assertThat(game.world().camera().x()).isEqualTo(600);
        assertThat(game.world().ticks()).isEqualTo(31);
        assertThatThrownBy(() -> new Pose(Map.of(), null, 0, List.of(), "attic").applyTo(game))
                .hasMessage("The scene has no level \"attic\". It has \"main\".");
    }

    @ParameterizedTest
    @CsvSource({"280, first there last", "-50, first last"})
    void aStartHotspotWalksThePlayerInItsTurnAndIsSkippedIfThatFallsShort(int x, String events) {
        Game game = open(HERO + ", 'hotspots': [{'id': 'a', 'on': 'start', 'do': [{'wait': 1}, {'emit': 'first'}]},"
                + "{'id': 'b', 'on': 'start', 'walkTo': [" + x + ", 300], 'do': [{'emit': 'there'}]},"
                + "{'id': 'c', 'on': 'start', 'do': [{'emit': 'last'}]}]");

        assertThat(click(game, 0, 0)).isEqualTo(60 + (400 - Math.max(0, x)) / 2);
        assertThat(heard).containsExactly(events.split(" "));
    }

    @Test
    void anEnterHotspotWaitsForAScriptedWalkThatCrossesIt() {
        Game game = open(
                HERO + ", 'hotspots': [{'id': 'a', " + LEFT + ", 'do': [{'walkTo': [100, 300]}, {'emit': 'left'}]},"
                        + "{'id': 'b', 'on': 'enter', 'points': [[250, 0], [300, 0], [300, 600], [250, 600]], 'when': ['!met'],"
                        + " 'walkTo': [100, 400], 'do': [{'set': 'met'}, {'emit': 'down'}]}]");

        assertThat(click(game, 50, 50)).isEqualTo(150 + 50);
        assertThat(heard).containsExactly("left", "down");
    }

    @Test
    void aHotspotThatIsMeantToRunOnceDoesSoWhenAScriptCrossesItTwice() {
        Game game = open(HERO + ", 'hotspots': [{'id': 'a', " + LEFT
                + ", 'do': [{'walkTo': [100, 300]}, {'walkTo': [400, 300]}]},"
                + "{'id': 'b', 'on': 'enter', 'points': [[250, 0], [300, 0], [300, 600], [250, 600]], 'when': ['!met'],"
                + " 'do': [{'set': 'met'}, {'emit': 'hello'}]}]");
        click(game, 50, 50);

        assertThat(heard).containsExactly("hello");
    }

    @Test
    void whatThePlayerCarriesOutlastsASceneWithNoPlayer() {
        studio.scene("title", "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'goTo': 'cave.scene.json'}]}]")
                .scene("cave", HERO);
        Game game = open(HERO + ", 'props': [{'id': 'key', 'image': '10x10.png'}], 'hotspots': [{'id': 'h', " + LEFT
                + ", 'do': [{'carry': 'key'}, {'goTo': 'title.scene.json'}]}]");
        click(game, 50, 50);

        assertThat(game.title()).isEqualTo("cave");
        assertThat(game.world().player().carried()).containsExactly("key");
    }

    @Test
    void aListenerThatComesAfterAPoseHearsTheStartHotspots() {
        studio.scene(
                "main",
                HERO + ", 'hotspots': [{'id': 'h', 'on': 'start', 'when': ['f'], 'do': [{'sound': 'pop.wav'}]}]");
        Game game = Game.open(Studio.SCENE, studio.assets);
        new Pose(Map.of("hero", new Waypoint(100, 100)), null, 0, List.of("f"), null).applyTo(game);
        listenTo(game).start();

        assertThat(heard).containsExactly("/game/pop.wav");
    }

    @Test
    void aBubbleStaysOverItsSpeakerInAPictureOfTheWholeScene() {
        Game game = open("'size': [2400, 600], " + Studio.hero(1800, 300)
                + ", 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'say': 'Here'}]}]");
        DrawList list = new DrawList();
        game.compose(new Viewpoint().whole(true), list);
        Quad text = list.get(list.size() - 1);

        assertThat((text.left() + text.right()) / 2).isBetween(1799.0, 1801.0);
    }

    @Test
    void aPropThatHasBeenMovedTakesOnEditsAndKeepsItsPlace() {
        String keys = HERO + ", 'props': [{'id': 'key', 'image': '10x10.png', 'scale': %d}], 'hotspots': [{'id': 'h', "
                + LEFT + ", 'do': [{'carry': 'key'}, {'drop': 'key'}]}]";
        Game game = open(keys.formatted(1));
        click(game, 50, 50);
        studio.scene("main", keys.formatted(2));
        game.reload(List.of(Studio.SCENE));

        assertThat(game.world().prop("key").bounds()).isEqualTo(new Bounds(390, 280, 410, 300));
    }
}

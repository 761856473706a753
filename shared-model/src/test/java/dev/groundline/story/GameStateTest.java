package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.light.Influence;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What lasts from scene to scene, and how the next scene is loaded. */
class GameStateTest {
    private static final FilePath CAVE = new FilePath("cave.scene.json");
    private static final String KEY = "{'id': 'key', 'image': '10x10.png'}";
    private static final String ROCK =
            "{'id': 'rock', 'image': '40x40.png', 'footprint': [[0, 0], [40, 0], [40, 40], [0, 40]]}";

    private final Studio studio = new Studio()
            .scene("main", Studio.hero(400, 300) + ", 'props': [" + KEY + ", " + ROCK + "]")
            .scene(
                    "cave",
                    Studio.hero(100, 100) + ", 'entries': [{'id': 'mouth', 'at': [7, 8]}], 'props': [" + KEY + "]");
    private final Game game = Game.open(Studio.SCENE, studio.assets);

    private static void settle(Game game) {
        while (!game.settled()) {
            game.tick();
        }
    }

    private void goTo(FilePath scene) {
        game.goTo(scene, null);
        settle(game);
    }

    @Test
    void aStateIsAValueThatOpensTheSameWorldAndTheSceneNeverChanges() {
        World world = game.world();
        Scene scene = world.scene();
        GameState before = game.state();
        world.flags().set("armed");
        world.carry(world.prop("key"), world.player(), null);
        world.moveProp("rock", new Point(50, 60));

        World again = new World(world.file(), scene, studio.assets, game.state());

        assertThat(before).isEqualTo(GameState.NEW);
        assertThat(world.scene()).isSameAs(scene);
        assertThat(again.state()).isEqualTo(game.state());
        assertThat(again.player().carried()).containsExactly("key");
        assertThat(Studio.drawn(again, "key")).isEqualTo(Studio.drawn(world, "key"));
        assertThat(Studio.drawn(again, "rock")).isEqualTo(new Bounds(50, 60, 90, 100));
    }

    @Test
    void lightsAndEmittersGoWithTheirPropAndComeHomeOnlyOnce() {
        String lit =
                "'lights': [{'id': 'glow', 'on': 'key', 'radius': 70}, {'id': 'moon'}], 'emitters': [{'id': 'smoke', 'on': 'key'}]";
        studio.scene("lit", Studio.hero(400, 300) + ", 'props': [" + KEY + "], " + lit)
                .scene("own", Studio.hero(9, 9) + ", 'lights': [{'id': 'dim', 'on': 'key', 'radius': 5}]");
        goTo(new FilePath("lit.scene.json"));
        game.world().carry(game.world().prop("key"), game.world().player(), null);

        goTo(CAVE);
        game.world().drop("key", new Point(200, 250));
        goTo(Studio.SCENE);
        assertThat(game.world().lights()).as("left behind").isEmpty();
        goTo(CAVE);
        assertThat(new Influence(game.world()).lights()).singleElement().satisfies(light -> {
            assertThat(light.source().radius()).isEqualTo(70);
            assertThat(light.spot().point()).as("not on the cave's own key").isEqualTo(new Point(200, 250));
        });
        assertThat(Studio.drawn(game.world(), "smoke").centre().x()).isBetween(150.0, 250.0);

        game.world().carry(game.world().prop("key'"), game.world().player(), null);
        goTo(new FilePath("own.scene.json"));
        assertThat(game.world().lights()).extracting(Light::id).containsExactly("dim");
        goTo(new FilePath("lit.scene.json"));
        assertThat(game.world().lights()).extracting(Light::id).containsExactly("glow", "moon");
    }

    @Test
    void aCarriedPropKeepsItsMaskInASceneOfAnotherFolder() {
        Studio folders = new Studio()
                .scene(
                        "main",
                        Studio.hero(400, 300)
                                + ", 'props': [{'id': 'key', 'image': '10x10-ff0000.png', 'mask': '10x10.png'}]")
                .scene("far/cave", Studio.hero(100, 100).replace("'hero.", "'../hero."));
        Game tale = Game.open(Studio.SCENE, folders.assets);
        tale.world().carry(tale.world().prop("key"), tale.world().player(), null);

        tale.goTo(new FilePath("far/cave.scene.json"), null);
        settle(tale);

        assertThat(tale.world().prop("key").keys().mask().from(tale.world().file()))
                .isEqualTo(Studio.path("10x10.png"));
    }

    @Test
    void aMovedOrHiddenPropTakesItsFootprintAndStaysSo() {
        game.world().moveProp("rock", new Point(200, 200));
        game.world().setPropVisible("key", false);
        goTo(CAVE);
        assertThat(game.world().order()).containsExactly("key", "hero");
        goTo(Studio.SCENE);

        World world = game.world();
        assertThat(world.order()).containsExactly("rock", "hero");
        assertThat(world.ground(0).contains(new Spot(20, 20, 0))).isTrue();
        assertThat(world.ground(0).contains(new Spot(220, 220, 0))).isFalse();
        world.setPropVisible("rock", false);
        world.setPropVisible("key", true);
        assertThat(world.order()).containsExactly("key", "hero");
        assertThat(world.ground(0).contains(new Spot(220, 220, 0))).isTrue();
        assertThatThrownBy(() -> world.moveProp("rook", Point.ZERO)).hasMessage("The scene has no prop \"rook\".");
    }

    @Test
    void aPropKeepsClearOfItsNamesakeAndIsItselfAgainAtHome() {
        game.world().carry(game.world().prop("key"), game.world().player(), null);
        goTo(CAVE);
        assertThat(game.world().player().carried()).containsExactly("key'");
        assertThat(game.world().prop("key").isShown()).isTrue();
        goTo(Studio.SCENE);

        assertThat(game.world().player().carried()).containsExactly("key");
        assertThat(game.world().props()).hasSize(2);
    }

    @Test
    void goingToAnUnknownEntryThrowsAndNamesThoseThereAre() {
        assertThatThrownBy(() -> game.goTo(CAVE, "moth"))
                .hasMessage("cave.scene.json has no entry \"moth\". It has \"mouth\".");
        assertThat(game.settled()).isTrue();
    }

    @Test
    void thePreloaderReadsEveryFileSoThatNoTickOrFrameDoes() {
        studio.file("lamp.prop.json", "{'version': 1, 'image': '3x3.png'}")
                .file(
                        "mole.character.json",
                        "{'version': 1, 'variants': ["
                                + "{'id': 'near', 'states': {'idle': {'image': '4x4.png'}, 'dig': {'image': '5x5.png'}}},"
                                + "{'id': 'far', 'states': {'idle': {'image': '6x6.png'}, 'dig': {'image': '7x7.png'}}}]}")
                .scene(
                        "cave",
                        """
                        'planes': [{'id': 'sky', 'image': '8x8.png', 'when': ['lit']},
                          {'id': 'hills', 'type': 'hills', 'at': [0, 90], 'scatter': {'images': ['9x9.png']}, 'when': ['lit']}],
                        'tileset': {'size': [16, 16], 'kinds': {'.': {'image': '16x16.png', 'walk': true}}},
                        'levels': [{'id': 'floor', 'tiles': ['....', '....']}],
                        'props': [{'id': 'lamp', 'use': 'lamp.prop.json', 'when': ['lit']}],
                        'actors': [{'id': 'mole', 'character': 'mole.character.json', 'at': [9, 9]}],
                        'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'set': 'lit'}, {'play': 'dig'}]}]""");
        List<FilePath> read = new ArrayList<>();
        Assets counted = studio.assets.withDocumentsFrom(file -> {
            read.add(file);
            return studio.assets.files().read(file);
        });
        Game played = Game.open(Studio.SCENE, counted);
        SlowLoad load = new SlowLoad();
        played.preloadWith((file, next) -> load.start(next));
        played.goTo(CAVE, null);
        int fade = 0;
        for (; !played.isLoading(); fade++) {
            played.tick();
        }
        assertThat(fade).isEqualTo(15);
        played.world().flags().set("late");

        load.finish();
        assertThat(played.isLoading()).isFalse();
        read.clear();
        studio.imagesRead.clear();
        while (!played.settled()) {
            played.tick();
            played.compose(new Viewpoint(), new DrawList());
        }

        assertThat(played.title()).isEqualTo("cave");
        assertThat(played.state().flags()).containsExactly("late", "lit");
        assertThat(read).isEmpty();
        assertThat(studio.imagesRead).isEmpty();
    }

    private static final class SlowLoad implements Preloader.Pending {
        private Supplier<World> load;
        private World loaded;

        Preloader.Pending start(Supplier<World> started) {
            load = started;
            return this;
        }

        void finish() {
            loaded = load.get();
        }

        @Override
        public World await() {
            return loaded;
        }

        @Override
        public boolean isRunning() {
            return loaded == null;
        }
    }
}

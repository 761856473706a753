package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.FilePath;
import dev.groundline.world.Studio;
import java.util.ArrayList;
import java.util.List;

/** A game file with three items, and a first scene with a hero, for tests of scripts. */
final class Tale {
    static final String AREA = "'points': [[0, 0], [100, 0], [100, 100], [0, 100]]";

    final Studio studio = new Studio()
            .file(
                    "talker.character.json",
                    "{'version': 1, 'speed': 120, 'variants': [{'id': 'v', 'states': {'idle': {'image': '20x40.png'}, 'talk': {'image': '20x40.png'}}}]}")
            .scene("cave", Studio.hero(50, 50));
    /** What listeners have heard, such as {@code say Hello}. */
    final List<String> heard = new ArrayList<>();

    /** The hero is at [400, 300] and the owl at [600, 300]. */
    Game open(String gameKeys, String sceneKeys) {
        studio.file(
                        "tale.game.json",
                        "{'version': 1, 'scene': 'main.scene.json'" + (gameKeys.isEmpty() ? "" : ", " + gameKeys) + "}")
                .scene("main", (sceneKeys.contains("'actors'") ? "" : actors("") + ", ") + sceneKeys);
        Game game = reopen();
        game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                heard.add("say " + text);
            }

            @Override
            public void sounded(FilePath file, double volume) {
                heard.add("sound " + file);
            }

            @Override
            public void voiced(FilePath file) {
                heard.add("voice " + file);
            }

            @Override
            public void soundStopped(FilePath file) {
                heard.add("stop " + file);
            }
        });
        return game;
    }

    /** A new game of the files as they are now. */
    Game reopen() {
        List.of("tale.game.json", "main.scene.json").forEach(name -> studio.assets.forget(Studio.path(name)));
        return Game.open(Studio.path("tale.game.json"), studio.assets);
    }

    static String actors(String owlKeys) {
        return "'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [400, 300]}, {'id': 'owl', 'character': 'talker.character.json', 'at': [600, 300]"
                + owlKeys + "}]";
    }

    /** One hotspot, which a click at [50, 50] sets off. */
    static String script(String actions) {
        return "'hotspots': [{'id': 'h', " + AREA + ", 'do': [" + actions + "]}]";
    }

    /** Returns the ticks that it took. */
    static int settle(Game game) {
        int ticks = 0;
        for (; !game.settled(); ticks++) {
            game.tick();
            assertThat(ticks).as("it settles").isLessThan(100_000);
        }
        return ticks;
    }

    static int click(Game game) {
        game.click(50, 50);
        return settle(game);
    }

    static void run(Game game, int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.tick();
        }
    }

    static void goTo(Game game, String scene) {
        game.goTo(new FilePath(scene + ".scene.json"), null);
        settle(game);
    }
}

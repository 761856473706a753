package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.world.Studio;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays random stories, whose scenes are rewritten as they run. */
class StoryFuzzTest {
    private static final List<String> SCENES = List.of("main", "cave", "attic");
    private static final String ACTORS =
            """
            'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [50, 50], 'when': ['!b']},
              {'id': 'pal', 'character': 'hero.character.json', 'wander': {}}], 'entries': [{'id': 'door', 'at': [9, 9]}],""";

    private Random random = new Random(0);

    @Property(tries = 150, seed = "1")
    void noStoryCrashesOrShowsAThingTwice(@ForAll long seed) {
        random = new Random(seed);
        Studio studio = new Studio();
        SCENES.forEach(name -> studio.scene(name, scene()));
        Game game = Game.open(Studio.SCENE, studio.assets);
        DrawList list = new DrawList();

        for (int turn = 0; turn < 20; turn++) {
            game.click(random.nextInt(100), random.nextInt(100));
            for (int tick = random.nextInt(40); tick > 0; tick--) {
                game.tick();
            }
            if (random.nextInt(5) == 0) {
                studio.scene(game.world().file().stem(), scene());
                game.reload(List.of(game.world().file()));
            }
            game.compose(new Viewpoint(), list);
            assertThat(game.world().order()).doesNotHaveDuplicates();
        }
    }

    private String scene() {
        return "'view': [100, 100], " + pick(ACTORS, ACTORS, "")
                + pick("", "'levels': [{'id': 'low'}, {'id': 'high'}], 'defaultLevel': 'high',")
                + "'planes': [{'id': 'far', 'type': 'group'}], 'props': [{'id': '" + pick("key", "cup")
                + "', 'image': '30x30.png', 'footprint': [[0, 0], [30, 0], [9, 30]]"
                + pick("", ", 'plane': 'far'", ", 'when': ['!a']")
                + "}], 'hotspots': " + several(this::hotspot);
    }

    private String hotspot(int index) {
        return "{'id': 'h" + index + "', 'on': '" + pick("click", "enter", "start") + "', "
                + pick("'prop': 'key'", "'points': " + several(corner -> point()))
                + pick("", ", 'walkTo': " + point()) + ", 'do': " + several(unused -> "{" + action() + "}") + "}";
    }

    private String action() {
        String actor = pick("", ", 'actor': 'pal'");
        String prop = pick("'key'", "'cup'");
        return pick(
                "'carry': " + prop + actor,
                "'drop': " + prop,
                "'say': 'Hi', 'seconds': 0.1, 'speaker': " + pick(prop, "'pal'"),
                "'walkTo': " + point() + actor,
                "'play': 'idle'" + actor,
                pick("'set': ", "'clear': ") + pick("'a'", "'b'"),
                "'goTo': '" + SCENES.get(random.nextInt(SCENES.size())) + ".scene.json', 'entry': 'door'");
    }

    private String point() {
        return "[" + random.nextInt(-20, 120) + ", " + random.nextInt(-20, 120) + "]";
    }

    private String several(IntFunction<String> item) {
        return IntStream.range(0, random.nextInt(3, 6)).mapToObj(item).collect(Collectors.joining(", ", "[", "]"));
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}

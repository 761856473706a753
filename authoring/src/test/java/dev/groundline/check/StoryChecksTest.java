package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.DocumentReader;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class StoryChecksTest extends Workshop {
    private static final String LAWN = "'walk': [{'id': 'lawn', 'points': " + box(0, 400, 800, 600) + "}],";
    private static final String AREA = "'points': " + box(10, 10, 50, 50);
    private static final String GATE =
            "'walk': [{'id': 'gate', 'blocked': true, 'when': ['!open'], 'points': " + box(400, -9, 420, 700) + "}],";

    private static String exit(String action) {
        return "'hotspots': [{'id': 'exit', " + AREA + ", 'do': [{" + action + "}]}]";
    }

    @Test
    void anExitThatMissesTheGroundIsFound() {
        String hotspot = "'hotspots': [{'id': 'exit', 'on': 'enter', 'points': %s}],";
        assertThat(found(LAWN, hotspot.formatted(box(0, 300, 50, 399)), FOX))
                .containsExactly("unreachable-hotspot /hotspots/0");
        assertThat(found(LAWN, hotspot.formatted(box(0, 300, 50, 402)), FOX)).isEmpty();
    }

    @Test
    void aWalkToOffTheGroundIsMovedOntoIt() {
        assertFixMends(only(LAWN, "'hotspots': [{'id': 'h', " + AREA + ", 'walkTo': [30, 390]}],", FOX));
    }

    @Test
    void aHotspotOnAPropThatRidesOnAPlaneIsOnThatPlanesLevel() {
        String rider =
                "'levels': [{'id': 'yard'}, {'id': 'roof'}], 'planes': [{'id': 'far', 'type': 'group', 'at': [0, 450]%s}],"
                        + "'props': [{'id': 'bush', 'image': 'bush.png', 'plane': 'far'}], 'hotspots': [{'id': 'h', 'prop': 'bush', %s}],";
        assertThat(found(LAWN, rider.formatted("", "'walkTo': [30, 500]"), FOX)).isEmpty();
        assertFixMends(only(LAWN, rider.formatted("", "'walkTo': [30, 390]"), FOX));
        assertThat(found(LAWN, rider.formatted(", 'level': 'roof'", "'walkTo': [30, 500]"), FOX))
                .containsExactly("unreachable-hotspot /hotspots/0/walkTo");
        assertThat(found(LAWN, rider.formatted("", "'on': 'enter', 'level': 'yard'"), FOX))
                .isEmpty();
    }

    @Test
    void aScriptedWalkMustBePossible() {
        assertThat(found(LAWN, exit("'walkTo': [30, 30]") + ",", FOX))
                .containsExactly("unreachable-goal /hotspots/0/do/0/walkTo");
    }

    @Test
    void aGateIsNoObstacleUnlessItsKeyIsBehindIt() {
        String hotspots = "'hotspots': [{'id': 'key', " + AREA + ", 'walkTo': [%d, 500], 'do': [{'set': 'key'}]},"
                + "{'id': 'unlock', " + AREA + ", 'when': ['key'], 'do': [{'set': 'open'}]}],";
        assertThat(found(GATE, hotspots.formatted(200), FOX)).isEmpty();
        assertThat(found(GATE, hotspots.formatted(600), FOX))
                .containsExactly("unreachable-ground /walk", "unreachable-hotspot /hotspots/0/walkTo");

        document("before.scene.json", exit("'set': 'key'}, {'goTo': 'test.scene.json'"));
        assertThat(found(GATE, hotspots.formatted(600), FOX)).isEmpty();
    }

    @Test
    void aHotspotThatNoClickCanReachIsFound() {
        assertThat(found(
                        "'hotspots': [{'id': 'knob', 'points': " + box(20, 20, 30, 30) + "},",
                        "{'id': 'door', " + AREA + "},",
                        "{'id': 'hinge', 'points': " + box(10, 10, 15, 15) + "},",
                        "{'id': 'beyond', 'points': " + box(900, 0, 950, 50) + "},",
                        "{'id': 'nowhere'}]"))
                .containsExactly(
                        "unreachable-hotspot /hotspots/0",
                        "unreachable-hotspot /hotspots/3",
                        "missing-key /hotspots/4");
    }

    @Test
    void anExitNeedsASceneAnEntryAndGroundThere() {
        document("park.scene.json", LAWN, "'entries': [{'id': 'gate', 'at': [9, 500]}, {'id': 'sky', 'at': [9, 9]}]");
        write("ruin.scene.json", "{");
        assertThat(found(exit("'goTo': 'park.scene.json', 'entry': 'gate'"))).isEmpty();
        assertThat(found(exit("'goTo': 'moon.scene.json'"))).containsExactly("missing-file /hotspots/0/do/0/goTo");
        assertThat(found(exit("'goTo': 'ruin.scene.json'"))).containsExactly("broken-exit /hotspots/0/do/0/goTo");
        assertFixMends(only(exit("'goTo': 'park.scene.json', 'entry': 'gaet'")));
        assertThat(found(exit("'goTo': 'park.scene.json', 'entry': 'sky'")))
                .containsExactly("exit-off-ground /hotspots/0/do/0/entry");
    }

    @Test
    void aFlagMustBeSetHereOrOnTheWayHere() {
        String scene = "'props': [{'id': 'acorns', 'image': 'bush.png', 'when': ['!fallen']}]";
        document("unrelated.scene.json", exit("'set': 'fallen'"));
        assertThat(found(scene)).containsExactly("unset-flag /props/0/when/0");
        assertThat(only(scene + ",", exit("'set': 'falen'")).message()).endsWith("Did you mean \"falen\"?");
        assertThat(found(scene + ",", exit("'set': 'fallen'"))).isEmpty();

        document("rooms/hall.scene.json", exit("'goTo': '../test.scene.json'"));
        document("a.game.json", "'scene': 'rooms/hall.scene.json', 'flags': ['fallen']");
        assertThat(found(scene)).isEmpty();
    }

    @Test
    void theGameFileMayBeManyFoldersAboveAScene() {
        FilePath scene = document(
                "a/b/c/d/e.scene.json", "'props': [{'id': 'p', 'image': '../../../../bush.png', 'when': ['day']}]");
        assertThat(check(scene)).hasSize(1);
        document("a.game.json", "'scene': 'a/b/c/d/e.scene.json', 'flags': ['day']");
        assertThat(check(scene)).isEmpty();
    }

    @Test
    void theGameFileMayBeInAFolderBesideTheScene() {
        FilePath scene =
                document("rooms/e.scene.json", "'props': [{'id': 'p', 'image': '../bush.png', 'when': ['day']}]");
        document("other/b.game.json", "'scene': 'b.scene.json', 'flags': ['day']");
        assertThat(check(scene)).hasSize(1);
        document("games/full/a.game.json", "'scene': '../../rooms/e.scene.json', 'flags': ['day']");
        assertThat(check(scene)).isEmpty();
    }

    @Test
    void aGameCountsInItsOwnScenesThoughAnotherIsNearerToThem() {
        document("rooms/e.scene.json", "'props': [{'id': 'p', 'image': '../bush.png', 'when': ['day']}]");
        assertThat(check(document("rooms/near.game.json", "'scene': 'e.scene.json'")))
                .hasSize(1);
        assertThat(check(document("games/far.game.json", "'scene': '../rooms/e.scene.json', 'flags': ['day']")))
                .isEmpty();
    }

    @Test
    void aLaterHotspotTakesTheClicksOfOneOnItsPropUnlessItAsksForMore() {
        String scene = "'props': [{'id': 'bush', 'image': 'bush.png'}], 'hotspots': ["
                + "{'id': 'start', 'on': 'start', 'do': [{'set': 'b', 'when': ['a']}, {'set': 'a'}]},"
                + "{'id': 'first', 'prop': 'bush', 'when': [%s]}, {'id': 'later', 'prop': 'bush', 'when': [%s]}]";
        assertThat(found(scene.formatted("'a', 'b'", "'b'"))).containsExactly("unreachable-hotspot /hotspots/1");
        assertThat(found(scene.formatted("'b'", "'b', 'a'"))).isEmpty();
    }

    @Test
    void aGameCannotStartWithAFlagThatNoConditionCouldTest() {
        assertThat(DocumentReader.read(
                                new FilePath("/a.game.json"),
                                "{\"version\": 1, \"scene\": \"a.scene.json\", \"flags\": [\"day\", \"!night\"]}"
                                        .getBytes(StandardCharsets.UTF_8),
                                GameSpec.class)
                        .problems())
                .extracting(problem -> problem.code() + " " + problem.pointer())
                .containsExactly("flag-name /flags/1");
    }

    @Test
    void aPropMayBeDroppedInAnotherSceneThanItsOwn() {
        assertThat(found(exit("'drop': 'key'"))).containsExactly("unknown-id /hotspots/0/do/0/drop");
        document(
                "before.scene.json",
                "'props': [{'id': 'key', 'image': 'bush.png'}],",
                exit("'carry': 'key'}, {'goTo': 'test.scene.json'"));
        assertThat(found(exit("'drop': 'key'"))).isEmpty();
    }

    @Test
    void aPropThatNoSceneHasCannotBePickedUp() {
        document("before.scene.json", exit("'carry': 'key'}, {'goTo': 'test.scene.json'"));
        assertThat(found(exit("'carry': 'key'"))).containsExactly("unknown-id /hotspots/0/do/0/carry");
    }

    @Test
    void aLightOrAnEmitterMayBeOnAPropThatIsBrought() {
        String cave =
                """
                'planes': [{'id': 'floor', 'image': 'bush.png'}], 'moods': [{'id': 'dark', 'ambient': '#000000'}],
                'lights': [{'id': 'glow', 'on': 'flame'}], 'emitters': [{'id': 'smoke', 'on': 'lamp'}]""";
        assertThat(found(cave)).contains("unknown-id /lights/0/on", "unknown-id /emitters/0/on");
        document(
                "before.scene.json",
                "'props': [{'id': 'lamp', 'image': 'bush.png'}, {'id': 'flame', 'image': 'bush.png', 'parent': 'lamp'}],",
                exit("'carry': 'lamp'}, {'goTo': 'test.scene.json'"));
        assertThat(found(cave)).isEmpty();
    }

    @Test
    void aLightOnAPartOfACarriedPropCountsAsCarried() {
        String cave =
                """
                'moods': [{'id': 'dark', 'ambient': '#000000'}], 'lights': [{'id': 'glow', 'on': 'flame'}],
                'props': [{'id': 'lamp', 'image': 'bush.png'}, {'id': 'flame', 'image': 'bush.png', 'parent': 'lamp'}],""";
        assertThat(found(cave, FOX)).contains("dark-ground /moods/0");
        assertThat(found(cave, "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'carry': 'lamp'}]}],", FOX))
                .doesNotContain("dark-ground /moods/0");
    }

    @Test
    void aScriptThatWouldBeDrawnWrongIsAnError() {
        assertThat(found(exit("'say': 'שלום'"))).containsExactly("unsupported-script /hotspots/0/do/0/say");
        assertThat(only(exit("'say': 'नमस्ते'")).isError()).isTrue();
    }

    @Test
    void aLineMustFitTheFont() {
        assertThat(found(exit("'say': 'Déjà vu…'"))).isEmpty();
        assertThat(only(exit("'say': 'A 狐'")).message()).startsWith("The font cannot draw \"狐\"");
    }
}

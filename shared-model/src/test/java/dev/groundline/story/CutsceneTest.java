package dev.groundline.story;

import static dev.groundline.story.Tale.actors;
import static dev.groundline.story.Tale.click;
import static dev.groundline.story.Tale.goTo;
import static dev.groundline.story.Tale.run;
import static dev.groundline.story.Tale.script;
import static dev.groundline.story.Tale.settle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Frame;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.world.Camera;
import dev.groundline.world.Studio;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CutsceneTest {
    private static final String PROPS =
            """
            'size': [1600, 900],
            'props': [{'id': 'rock', 'image': '40x40.png', 'at': [200, 200], 'footprint': [[0, 0], [40, 0], [40, 40], [0, 40]]},
                      {'id': 'door', 'image': '60x10.png', 'frames': [10, 10], 'loop': false, 'at': [300, 100]}],
            """;

    private final Tale tale = new Tale();

    private static int frameOfDoor(Game game) {
        Quad quad = Studio.quadsOf(Studio.frame(game.world()), "door").get(0);
        List<Frame> frames = game.world().prop("door").sprite().frames();
        return IntStream.range(0, frames.size())
                .filter(i -> frames.get(i).bitmap() == quad.bitmap)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void thingsSlideTogetherAndAreStillThereOnComingBack() {
        Game game = tale.open(
                "",
                PROPS
                        + script(
                                """
                {'together': [{'move': 'rock', 'to': [300, 200], 'ease': 'in'},
                              {'do': [{'wait': 1}, {'move': 'owl', 'to': [700, 400], 'seconds': 0.5}]}]}, {'set': 'done'}"""));
        game.click(50, 50);
        run(game, 30);
        assertThat(game.world().prop("rock").offset()).isEqualTo(new Point(225, 200));
        assertThat(settle(game)).isEqualTo(60);
        goTo(game, "cave");
        goTo(game, "main");
        assertThat(game.world().prop("rock").offset()).isEqualTo(new Point(300, 200));
        assertThat(game.world().ground(0).contains(new Spot(320, 220, 0))).isFalse();
        assertThat(game.world().actor("owl").spot().point()).isEqualTo(new Point(700, 400));
    }

    @Test
    void anExitInOnePartBringsTheOthersToTheirEnds() {
        Game game = tale.open(
                "",
                PROPS
                        + script(
                                "{'together': [{'do': [{'move': 'rock', 'to': [9, 9]}, {'set': 'late'}]}, {'say': 'Hi'}, {'goTo': 'cave.scene.json'}]}"));
        game.click(50, 50);
        assertThat(game.speech()).isNull();
        settle(game);
        goTo(game, "main");
        assertThat(game.world().prop("rock").offset()).isEqualTo(new Point(9, 9));
        assertThat(game.state().flags()).isEmpty();
    }

    @Test
    void theCameraPansZoomsStaysInTheSceneAndGoesHome() {
        Game game = tale.open("", PROPS + script("{'camera': {'at': [1590, 300], 'zoom': 2}}, {'wait': 1}"));
        Camera camera = game.world().camera();
        Point home = camera.centre();
        game.click(50, 50);
        for (int tick = 0; tick < 100; tick++) {
            double before = camera.scale();
            game.tick();
            assertThat(camera.scale()).isBetween(before, 2.0);
            assertThat(camera.x()).isBetween(0.0, 1600 - camera.viewWidth());
        }
        assertThat(camera.centre()).isEqualTo(new Point(1400, 300));
        assertThat(Studio.frame(game.world()).width()).isEqualTo(400);
        assertThat(settle(game)).isEqualTo(20 + 30);
        assertThat(camera.centre()).isEqualTo(home);
        assertThat(camera.scale()).isOne();
    }

    @Test
    void aZoomKeepsPlanesWhereTheyLieOverTheScene() {
        Game game = tale.open(
                "",
                "'planes': [{'id': 'sky', 'image': '800x600.png', 'parallax': 0}, {'id': 'verge', 'image': '800x100.png', 'at': [0, 500], 'parallax': 1.5}], "
                        + script("{'camera': {'at': [700, 550], 'zoom': 3}, 'seconds': 0}, {'wait': 1}"));
        game.click(50, 50);
        assertThat(game.world().camera().y()).isEqualTo(400);
        assertThat(game.world().planeOrigin("sky")).isEqualTo(Point.ZERO);
        assertThat(game.world().planeOrigin("verge")).isEqualTo(new Point(0, 500));
    }

    @Test
    void aPropThatPlaysOnceWaitsForItsActionAndKeepsItsLastFrame() {
        Game game = tale.open(
                "",
                PROPS
                        + script(
                                "{'if': ['open'], 'then': [{'animate': 'door', 'reverse': true}], 'else': [{'animate': 'door'}, {'set': 'open'}]}"));
        run(game, 100);
        assertThat(frameOfDoor(game)).isZero();
        game.click(50, 50);
        run(game, 12);
        assertThat(frameOfDoor(game)).isEqualTo(2);
        assertThat(settle(game)).isEqualTo(18);
        goTo(game, "cave");
        goTo(game, "main");
        assertThat(frameOfDoor(game)).isEqualTo(5);
        click(game);
        run(game, 100);
        assertThat(frameOfDoor(game)).isZero();
    }

    @Test
    void driftSlowsGradually() {
        Game game = tale.open("", script("{'driftScale': 0, 'seconds': 2, 'ease': 'linear'}"));
        game.click(50, 50);
        run(game, 30);
        assertThat(game.world().clock().driftScale()).isEqualTo(0.75);
        assertThat(settle(game)).isEqualTo(90);
        assertThat(game.world().clock().driftScale()).isZero();
    }

    @Test
    void aFollowerKeepsUpThroughDoorsAndStaysWhereItIsTold() {
        tale.studio.scene(
                "cave",
                actors("") + ", 'entries': [{'id': 'in', 'at': [200, 100]}], "
                        + script("{'follow': 'hero', 'actor': 'owl', 'stop': true}"));
        Game game = tale.open("", script("{'follow': 'hero', 'actor': 'owl', 'distance': 40}"));
        click(game);
        game.click(150, 500);
        run(game, 400);
        assertThat(game.world().actor("owl").spot().point().distanceTo(new Point(150, 500)))
                .isBetween(30.0, 56.0);
        assertThat(game.world().actor("owl").isWalking()).isFalse();

        game.goTo(new FilePath("cave.scene.json"), "in");
        settle(game);
        click(game);
        game.click(700, 500);
        settle(game);
        goTo(game, "main");
        goTo(game, "cave");
        assertThat(game.world().actor("owl").spot().point()).isEqualTo(new Point(160, 100));
    }

    @Test
    void musicFollowsFlagsAndActionsWithNoDip() {
        Game game = tale.open(
                "'music': [{'file': 'day.ogg'}, {'file': 'night.ogg', 'when': ['night'], 'fade': 2}]",
                script("{'set': 'night'}, {'wait': 3}, {'music': 'boss.ogg', 'volume': 0.5, 'fade': 0}"));
        Map<String, Double> gains = new HashMap<>();
        game.start();
        game.addListener(new GameListener() {
            @Override
            public void musicPlayed(FilePath file, double gain) {
                gains.compute(file.fileName(), (name, before) -> gain == 0 ? null : gain);
            }
        });
        assertThat(gains).isEqualTo(Map.of("day.ogg", 1.0));
        game.click(50, 50);
        run(game, 60);
        assertThat(gains.values()).hasSize(2).allMatch(gain -> Math.abs(gain * gain - 0.5) < 1e-9);
        run(game, 60);
        assertThat(gains).isEqualTo(Map.of("night.ogg", 1.0));
        settle(game);
        goTo(game, "cave");
        assertThat(gains).isEqualTo(Map.of("boss.ogg", 0.5));
        game.world().flags().clear("night");
        run(game, 60);
        assertThat(gains).isEqualTo(Map.of("day.ogg", 1.0));
    }

    @Property(tries = 60, seed = "1")
    void skippingAtAnyMomentEndsAsWatchingDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Tale story = new Tale();
        Game skipped = story.open("", randomScene(random));
        Game watched = story.reopen();
        skipped.click(50, 50);
        watched.click(50, 50);
        for (int tick = random.nextInt(90); tick > 0 && skipped.isScriptRunning() && !skipped.settled(); tick--) {
            skipped.tick();
        }
        story.heard.clear();
        skipped.skip();
        assertThat(!skipped.isScriptRunning() || !skipped.replies().isEmpty()).isTrue();
        assertThat(story.heard).noneMatch(event -> event.startsWith("sound") || event.startsWith("voice"));
        settle(skipped);
        settle(watched);
        assertThat(skipped.state()).isEqualTo(watched.state());
        assertThat(skipped.save()).isEqualTo(watched.save());
    }

    @Property(tries = 60, seed = "2")
    void aCutsceneGoesOnFromASaveAtAnyMoment(@ForAll long seed) {
        Random random = new Random(seed);
        Tale story = new Tale();
        Game game = story.open("", randomScene(random));
        game.click(50, 50);
        Game loaded = story.reopen();
        loaded.load(game.save());
        for (int tick = 0; tick < 200; tick++) {
            if (random.nextInt(25) == 0) {
                loaded = story.reopen();
                loaded.load(game.save());
            }
            for (Game each : List.of(game, loaded)) {
                each.replies().stream().findFirst().ifPresent(each::choose);
                each.tick();
            }
            assertThat(new TickLog(loaded).line(tick)).isEqualTo(new TickLog(game).line(tick));
            assertThat(loaded.state()).isEqualTo(game.state());
            assertThat(loaded.speech()).isEqualTo(game.speech());
            assertThat(frameOfDoorOrNone(loaded)).isEqualTo(frameOfDoorOrNone(game));
        }
    }

    private static int frameOfDoorOrNone(Game game) {
        return Studio.quadsOf(Studio.frame(game.world()), "door").isEmpty() ? -1 : frameOfDoor(game);
    }

    private static String randomScene(Random random) {
        return PROPS + actors(", 'wander': {'pause': 0.2}") + ", "
                + script(randomActions(random, 0) + ", " + randomActions(random, 0));
    }

    private static String randomActions(Random random, int depth) {
        return Stream.generate(() -> randomAction(random, depth))
                .limit(1 + random.nextInt(4))
                .collect(Collectors.joining(", "));
    }

    private static String randomAction(Random random, int depth) {
        String place = "[" + (100 + random.nextInt(500)) + ", " + (100 + random.nextInt(300)) + "]";
        String seconds = ", 'seconds': " + random.nextInt(8) / 10.0 + "}";
        String actor = random.nextBoolean() ? "'hero'" : "'owl'";
        return switch (random.nextInt(depth < 2 ? 18 : 13)) {
            case 0 -> random.nextBoolean() ? "{'set': 'a'}" : "{'clear': 'a'}";
            case 1 -> "{'add': 'n', 'when': ['!a']}";
            case 2 -> "{'say': 'Hi', 'voice': 'hi.ogg', 'speaker': " + actor + seconds;
            case 3 -> "{'move': 'rock', 'to': " + place + seconds;
            case 4 -> "{'move': " + actor + ", 'to': " + place + seconds;
            case 5 -> "{'walkTo': " + place + ", 'actor': " + actor + "}";
            case 6 ->
                "{'camera': {'zoom': 1.5, " + (random.nextBoolean() ? "'at': " + place : "'on': " + actor) + "}"
                        + seconds;
            case 7 -> "{'animate': 'door', 'reverse': " + random.nextBoolean() + seconds;
            case 8 -> "{'follow': 'hero', 'actor': 'owl', 'stop': " + random.nextBoolean() + "}";
            case 9 -> "{'driftScale': " + random.nextInt(3) + seconds;
            case 10 -> random.nextBoolean() ? "{'sound': 'a.ogg'}" : "{'music': 'a.ogg'}";
            case 11 -> random.nextBoolean() ? "{'carry': 'rock'}" : "{'drop': 'rock'}";
            case 12 -> "{'play': 'talk', 'actor': 'owl'" + seconds;
            case 13 ->
                "{'if': ['a'], 'then': [" + randomActions(random, depth + 1) + "], 'else': ["
                        + randomActions(random, depth + 1) + "]}";
            case 14 -> "{'do': [" + randomActions(random, depth + 1) + "]}";
            case 15 ->
                "{'choose': [{'text': 'A', 'once': true, 'again': true, 'do': [" + randomActions(random, depth + 1)
                        + "]}, {'text': 'B'}]}";
            default -> "{'together': [" + randomActions(random, depth + 1) + "]}";
        };
    }
}

package dev.groundline.story;

import static dev.groundline.story.Tale.AREA;
import static dev.groundline.story.Tale.actors;
import static dev.groundline.story.Tale.click;
import static dev.groundline.story.Tale.goTo;
import static dev.groundline.story.Tale.run;
import static dev.groundline.story.Tale.script;
import static dev.groundline.story.Tale.settle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Facing;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Step;
import dev.groundline.world.Studio;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LogicAndTalkTest {
    private static final String ITEMS =
            """
            'items': [{'id': 'key', 'image': '9x9.png', 'do': [{'say': 'Rusty'}]},
                      {'id': 'oil', 'image': '9x9.png', 'uses': [{'item': 'key', 'do': [{'take': 'oil'}, {'set': 'oiled'}]},
                                                                {'item': 'key', 'when': ['oiled'], 'do': [{'say': 'Enough'}]}]},
                      {'id': 'gem', 'image': '9x9.png'}],
            'nothingFits': [{'say': 'No'}]""";

    private final Tale tale = new Tale();

    private static List<String> offered(Game game) {
        return game.replies().stream().map(Reply::text).toList();
    }

    private static void pick(Game game, String text) {
        assertThat(game.perform(new Step.PickReply(text))).as(text).isTrue();
        settle(game);
    }

    @Test
    void conditionsFollowCountersAndItemsEverywhere() {
        Game game = tale.open(
                ITEMS,
                """
                'props': [{'id': 'nut', 'image': '9x9.png', 'when': [{'any': [{'has': 'gem'}, {'counter': 'n', 'atMost': 1}]}, {'not': ['a', 'b']}]}],
                """
                        + script(
                                "{'add': 'n'}, {'if': [{'counter': 'n', 'equals': 3}], 'then': [{'give': 'gem'}, {'add': 'n', 'by': -10}], 'else': [{'set': 'a'}]}"));
        List<Boolean> shown = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            click(game);
            shown.add(game.world().prop("nut").isShown());
        }
        assertThat(shown).containsExactly(true, false, true);
        goTo(game, "cave");
        goTo(game, "main");
        assertThat(game.state().counters()).isEqualTo(Map.of("n", -7));
        assertThat(game.items()).extracting(InventoryItem::id).containsExactly("gem");
        game.world().flags().set("b");
        assertThat(game.world().prop("nut").isShown()).isFalse();
    }

    @Test
    void repliesNestComeBackAndAreUsedUp() {
        Game game = tale.open(
                "",
                script(
                        """
                {'choose': [
                  {'text': 'Who?', 'once': true, 'again': true, 'do': [{'choose': [{'text': 'More', 'once': true, 'do': [{'set': 'told'}]}]}]},
                  {'text': 'Why?', 'when': ['told'], 'once': true, 'do': [{'choose': [{'text': 'More', 'once': true}]}]},
                  {'text': 'Bye'}]},
                {'add': 'talks'}"""));
        click(game);
        assertThat(offered(game)).containsExactly("Who?", "Bye");
        game.click(700, 500);
        assertThat(game.world().player().isWalking()).isFalse();
        assertThat(game.perform(new Step.PickReply("Why?"))).isFalse();
        pick(game, "Who?");
        pick(game, "More");
        assertThat(offered(game)).containsExactly("Why?", "Bye");
        assertThat(game.state().count("talks")).isZero();
        pick(game, "Why?");
        pick(game, "More");
        assertThat(game.state().count("talks")).isOne();
        goTo(game, "cave");
        goTo(game, "main");
        click(game);
        assertThat(offered(game)).containsExactly("Bye");
    }

    @Test
    void onceOnlyRepliesWithOneTextAreUsedUpApartUnlessTheyShareAnId() {
        String news = "{'text': 'News?', 'once': true%1$s, 'do': [{'add': 'n'}]}";
        String talk = "{'choose': [" + news + "]}, {'if': [], 'then': [{'choose': [" + news + "]}]}";
        Map.of("", 2, ", 'id': 'news'", 1).forEach((id, picks) -> {
            Game game = tale.open("", script(talk.formatted(id)));
            for (click(game); !offered(game).isEmpty(); game.load(game.save())) {
                pick(game, "News?");
            }
            click(game);
            assertThat(offered(game)).isEmpty();
            assertThat(game.state().count("n")).isEqualTo(picks);
        });
    }

    @Test
    void aSceneWithNoGameFileShowsAndSavesItsItems() {
        tale.studio.scene("alone", script("{'give': 'key'}"));
        Game game = Game.open(Studio.path("alone.scene.json"), tale.studio.assets);
        click(game);
        game.load(game.save());
        assertThat(game.items()).extracting(InventoryItem::title).containsExactly("key");
    }

    @Test
    void withNoReplyLeftTheScriptGoesOn() {
        Game game = tale.open("", script("{'choose': [{'text': 'Once', 'once': true, 'again': true}]}, {'add': 'n'}"));
        click(game);
        pick(game, "Once");
        click(game);
        assertThat(game.state().count("n")).isEqualTo(2);
    }

    @Test
    void aSpeakerTalksWhileItsLineShowsAndASkipStopsItsVoice() {
        Game game = tale.open(
                "", script("{'say': 'Hoo', 'speaker': 'owl', 'voice': 'hoo.ogg', 'seconds': 9}, {'say': 'Hi'}"));
        game.click(50, 50);
        assertThat(game.world().actor("owl").state()).isEqualTo("talk");
        game.click(50, 50);
        assertThat(game.world().actors()).extracting(Walker::state).containsExactly("idle", "idle");
        assertThat(tale.heard).containsExactly("voice /game/hoo.ogg", "say Hoo", "stop /game/hoo.ogg", "say Hi");
    }

    @Test
    void anActorsHotspotGoesWithItAndItWaitsForThePlayer() {
        Game game = tale.open(
                "",
                actors(", 'patrol': [[700, 500], [600, 300]]")
                        + ", 'hotspots': [{'id': 'h', 'actor': 'owl', 'label': 'Owl', 'walkUp': 50, 'do': [{'say': 'Hi'}]}]");
        run(game, 60);
        Walker owl = game.world().actor("owl");
        Point stood = owl.spot().point();
        assertThat(game.aim().labelAt(600, 280, null)).isNull();
        assertThat(game.aim().labelAt(stood.x(), stood.y() - 20, null)).isEqualTo("Owl");

        Point at = game.aim().targets(null).get(0).at();
        game.click(at.x(), at.y());
        while (game.speech() == null) {
            game.tick();
            assertThat(owl.spot().point()).isEqualTo(stood);
        }
        assertThat(game.world().player().spot().point().distanceTo(stood.plus(-50, 0)))
                .isLessThan(1);
        assertThat(owl.facing()).isEqualTo(Facing.LEFT);
        settle(game);
        run(game, 5);
        assertThat(owl.isWalking()).isTrue();
    }

    @Test
    void itemsAreUsedOnThingsAndOnEachOther() {
        Game game = tale.open(
                ITEMS,
                "'hotspots': [{'id': 'box', 'label': 'Box', " + AREA
                        + ", 'do': [{'give': 'oil'}, {'give': 'key'}, {'give': 'oil'}]},"
                        + "{'id': 'lock', 'item': 'key', 'when': ['oiled'], " + AREA
                        + ", 'do': [{'end': 'won'}, {'set': 'late'}]}]");
        assertThat(game.use("key", 50, 50)).isFalse();
        click(game);
        assertThat(game.state().items()).containsExactly("oil", "key");
        assertThat(game.aim().labelAt(50, 50, "oil")).isEqualTo("Box");
        for (Step.Move move : List.of(
                new Step.Click(new Point(50, 50), null, "key"),
                new Step.LookAt("key"),
                new Step.Combine("key", "oil"),
                new Step.Click(new Point(50, 50), null, null),
                new Step.Combine("oil", "key"),
                new Step.Click(new Point(50, 50), null, "key"))) {
            assertThat(game.perform(move)).isTrue();
            settle(game);
        }
        assertThat(tale.heard).containsExactly("say No", "say Rusty", "say Enough");
        assertThat(game.ended().name()).isEqualTo("won");
        assertThat(game.state().flags()).containsExactly("oiled");
        game.click(700, 500);
        game.steer(1, 0);
        assertThat(game.world().player().isWalking()).isFalse();
    }

    @Test
    void aSmallThingOutOfViewIsNotAimedAt() {
        Game game = tale.open(
                "",
                "'props': [{'id': 'pin', 'image': '4x4.png', 'at': [-6, 48]}], 'hotspots': [{'id': 'h', 'prop': 'pin'}]");

        assertThat(game.aim().near(1, 49, null, 24)).isNull();
    }

    @Test
    void aSmallThingIsForgivingEvenOnALargeOne() {
        Game game = tale.open(
                "",
                "'props': [{'id': 'pin', 'image': '4x4.png', 'at': [48, 48]}], 'hotspots': [{'id': 'table', " + AREA
                        + "}, {'id': 'use-pin', 'prop': 'pin'}]");
        assertThat(game.aim().near(60, 49, null, 24)).isEqualTo(new Point(51, 49));
        assertThat(game.hotspotAt(51, 49).id()).isEqualTo("use-pin");
        assertThat(game.aim().near(63, 49, null, 24)).isNull();
        assertThat(game.aim().near(49, 49, null, 24)).isNull();
        assertThat(game.aim().targets(null)).hasSize(2).allMatch(target -> target.hotspot()
                .equals(game.hotspotAt(target.at().x(), target.at().y())));
    }

    @Test
    void aPlaythroughSaysWhyAStepCannotBeTaken() {
        tale.open(
                ITEMS, script("{'give': 'oil'}, {'add': 'n'}, {'choose': [{'text': 'Bye', 'do': [{'end': 'lost'}]}]}"));
        String click = "{'click': [50, 50]}, ";
        assertThat(
                        failure(
                                click
                                        + "{'choose': 'Bye'}, {'expect': {'items': ['oil', '!key'], 'counters': {'n': 1, 'm': 0}, 'ended': 'lost'}}"))
                .isNull();
        assertThat(failure("{'click': [50, 50], 'use': 'key'}")).contains("needs [\"key\"]");
        assertThat(failure(click + "{'choose': 'Hi'}")).contains("not on offer", "Bye");
        assertThat(failure(click + "{'look': 'oil'}")).contains("must be chosen first");
        assertThat(failure(click + "{'choose': 'Bye'}, {'look': 'oil'}")).contains("already ended");
        assertThat(failure(click + "{'expect': {'items': ['!oil'], 'counters': {'n': 2}, 'ended': 'won'}}"))
                .contains("holds [\"oil\"]", "to be 2, but it is 1", "ending \"won\", but there is none");
    }

    private String failure(String steps) {
        FilePath file = Studio.path("a.playthrough.json");
        tale.studio
                .file("a.playthrough.json", "{'version': 1, 'scene': 'tale.game.json', 'steps': [" + steps + "]}")
                .assets
                .forget(file);
        Playthrough playthrough =
                tale.studio.assets.documents().read(file, Playthrough.class).orThrow();
        PlaythroughRunner.Failure failure = PlaythroughRunner.open(
                        file, playthrough, tale.studio.assets, PlaythroughRunner.PictureCheck.SKIP)
                .run();
        return failure == null ? null : failure.message();
    }
}

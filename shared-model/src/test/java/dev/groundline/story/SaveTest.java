package dev.groundline.story;

import static dev.groundline.story.Tale.click;
import static dev.groundline.story.Tale.goTo;
import static dev.groundline.story.Tale.run;
import static dev.groundline.story.Tale.script;
import static dev.groundline.story.Tale.settle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.disk.SaveFolder;
import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.save.SaveSlot;
import dev.groundline.save.SaveSlot.SlotStatus;
import dev.groundline.save.SaveStore;
import dev.groundline.save.SavedGames;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import dev.groundline.scene.SavedScene;
import dev.groundline.scene.Step;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveTest {
    private static final String ITEMS =
            "'items': [{'id': 'key', 'image': '40x40.png'}, {'id': 'map', 'image': '40x40.png'}]";
    private static final String TALKING_ITEMS =
            """
            'items': [{'id': 'map', 'image': '40x40.png'},
              {'id': '%s', 'image': '40x40.png', 'do': [{'say': 'Shiny'}, {'set': 'seen'}],
               'uses': [{'item': 'map', 'do': [{'say': 'It fits'}, {'set': 'used'}]}]}]""";
    private static final String KEY_IS_PICK = "'savedAs': {'items': {'pick': 'key'}}, ";
    private static final String ROCK = "'props': [{'id': 'rock', 'image': '40x40.png', 'at': [200, 200]}], ";

    /** The game of the frozen save, which was made half way through the move. */
    private static final String FROZEN = ROCK
            + script(
                    """
            {'give': 'key'}, {'add': 'coins', 'by': 3}, {'choose': [{'text': 'Push', 'once': true, 'do': [
              {'together': [{'move': 'rock', 'to': [300, 200], 'ease': 'linear'}, {'walkTo': [100, 300]}, {'say': 'Heave'}]},
              {'set': 'pushed'}]}]}""");

    private final Tale tale = new Tale();

    @Test
    void aSaveOfVersionOneStillLoadsExactly() throws IOException {
        Game played = tale.open(ITEMS, FROZEN);
        click(played);
        played.choose(played.replies().get(0));
        run(played, 30);
        Game game = tale.reopen();

        game.load(new String(
                SaveTest.class.getResourceAsStream("version-1.save.json").readAllBytes(), StandardCharsets.UTF_8));

        assertThat(game.speech()).isEqualTo("Heave");
        assertThat(game.world().prop("rock").offset()).isEqualTo(new Point(250, 200));
        assertThat(settle(game)).isEqualTo(settle(played));
        assertThat(game.state()).isEqualTo(played.state());
        assertThat(game.state().count("coins")).isEqualTo(3);
        assertThat(game.world().player().spot()).isEqualTo(new Spot(100, 300, 0));
    }

    @Test
    void aChangedScriptGoesBackToBeforeItBegan() {
        Game old = tale.open(ITEMS, script("{'add': 'coins'}, {'say': 'Here'}, {'set': 'paid'}"));
        click(old);
        old.click(50, 50);
        run(old, 5);

        Game game = tale.open(ITEMS, script("{'give': 'key'}, {'add': 'coins'}, {'say': 'Here'}, {'set': 'paid'}"));
        game.load(old.save());

        assertThat(game.settled()).isTrue();
        assertThat(game.state().count("coins")).isEqualTo(1);
        click(game);
        assertThat(game.state().items()).containsExactly("key");
    }

    @Test
    void aChangedOpeningRunsAgainEvenAfterASecondSave() {
        String opening =
                "'hotspots': [{'id': 'a', 'on': 'start', 'do': [{'add': 'n'}, {'say': '%s'}]}, {'id': 'b', 'on': 'start', 'do': [{'add': 'm'}]}]";
        Game old = tale.open("", opening.formatted("Helo"));
        run(old, 5);
        old.load(old.save());

        Game game = tale.open("", opening.formatted("Hello"));
        game.load(old.save());
        settle(game);

        assertThat(tale.heard).endsWith("say Hello");
        assertThat(List.of(game.state().count("n"), game.state().count("m"))).containsExactly(1, 1);
    }

    @Test
    void whatAnUpdateAddsAppearsAndWhatItRemovesIsForgotten() {
        Game old = tale.open(
                ITEMS,
                ROCK + script("{'give': 'key'}, {'give': 'map'}, {'carry': 'rock'}, {'goTo': 'cave.scene.json'}"));
        click(old);
        String save = old.save();

        Game same = tale.reopen();
        same.load(save);
        assertThat(same.world().player().carried()).containsExactly("rock");

        Game game =
                tale.open("'flags': ['new'], 'items': [{'id': 'map', 'image': '40x40.png'}]", script("{'wait': 1}"));
        game.load(save);
        assertThat(game.world().file().stem()).isEqualTo("cave");
        assertThat(game.world().player().carried()).isEmpty();
        assertThat(game.state().items()).containsExactly("map");
        assertThat(game.state().flags()).containsExactly("new");
    }

    @Test
    void renamedFlagsCountersAndItemsAreKeptAndTheirOldNamesAreFreeAgain() {
        String item =
                "'items': [{'id': '%s', 'image': '40x40.png', 'do': [{'choose': [{'text': 'Rub', 'once': true}]}]}]";
        Game old = tale.open(
                "'flags': ['day'], " + item.formatted("key"),
                script("{'set': 'open'}, {'clear': 'day'}, {'add': 'n', 'by': 3}, {'give': 'key'}"));
        click(old);
        old.look("key");
        old.choose(old.replies().get(0));
        Game game = tale.open(
                "'flags': ['noon'], 'savedAs': {'flags': {'ajar': 'open', 'noon': 'day'}, 'counters': {'coins': 'n'}, 'items': {'pick': 'key'}}, "
                        + item.formatted("pick"),
                script("{'clear': 'ajar'}, {'set': 'open'}, {'add': 'n'}"));

        game.load(old.save());
        game.look("pick");

        assertThat(game.state().flags()).containsExactly("ajar");
        assertThat(game.state().counters()).isEqualTo(Map.of("coins", 3));
        assertThat(game.state().items()).containsExactly("pick");
        assertThat(game.replies()).isEmpty();

        click(game);
        Game resumed = tale.reopen();
        resumed.load(game.save());
        assertThat(resumed.state().flags()).containsExactly("open");
        assertThat(resumed.state()).isEqualTo(game.state());
    }

    @Test
    void renamedThingsLevelsAndScenesKeepWhatHappenedToThem() {
        String scene =
                """
                'levels': [{'id': 'floor'}, {'id': 'loft'}], 'player': 'hero',
                'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [400, 300], 'level': 'loft'},
                           {'id': 'owl', 'character': 'talker.character.json', 'at': [600, 300], 'level': 'loft'}],
                'props': [{'id': 'rock', 'image': '40x40.png', 'at': [200, 200]}, {'id': 'jug', 'image': '40x40.png'}],
                'hotspots': [{'id': 'well', 'on': 'click', 'level': 'loft', %s, 'do': [{'choose': [{'text': 'Push', 'once': true, 'do': [
                  {'move': 'rock', 'to': [300, 200]}, {'carry': 'jug'}, {'walkTo': [150, 250]}, {'follow': 'hero', 'actor': 'owl'}]}]}]}]"""
                        .formatted(Tale.AREA);
        tale.studio.scene("attic", scene);
        Game old = tale.open("", ROCK + script("{'wait': 1}"));
        goTo(old, "attic");
        click(old);
        old.choose(old.replies().get(0));
        settle(old);
        run(old, 600);

        // The rock and the jug swap their names, and another scene takes the attic's.
        Map<String, String> ids = Map.of("fox", "hero", "crow", "owl", "jug", "rock", "rock", "jug", "pump", "well");
        tale.studio.scene(
                "garret",
                Pattern.compile("'(hero|owl|rock|jug|well|loft)'")
                        .matcher(scene)
                        .replaceAll(id -> "'"
                                + (id.group(1).equals("loft")
                                        ? "top"
                                        : SavedScene.DEFAULT
                                                .withIds(ids)
                                                .idTable()
                                                .inGame(id.group(1)))
                                + "'"));
        Game game = tale.open(
                """
                'savedAs': {'scenes': {'garret.scene.json': {'file': 'attic.scene.json', 'levels': {'top': 'loft'},
                  'ids': {'fox': 'hero', 'crow': 'owl', 'jug': 'rock', 'rock': 'jug', 'pump': 'well'}}}}""",
                ROCK + script("{'wait': 1}"));
        game.load(old.save());

        assertThat(game.world().file().stem()).isEqualTo("garret");
        assertThat(game.world().player().spot()).isEqualTo(new Spot(150, 250, 1));
        assertThat(game.world().player().carried()).containsExactly("rock");
        assertThat(game.world().actor("crow").spot())
                .isEqualTo(old.world().actor("owl").spot());
        assertThat(game.state().followers().get("crow").leader()).isEqualTo("fox");
        assertThat(game.world().prop("jug").offset()).isEqualTo(new Point(300, 200));
        click(game);
        assertThat(game.replies()).isEmpty();

        goTo(game, "attic");
        Game resumed = tale.reopen();
        resumed.load(game.save());
        assertThat(resumed.world().file().stem()).isEqualTo("attic");
        assertThat(resumed.state()).isEqualTo(game.state());
    }

    @Test
    void aRecordOfDigestsKeepsWhereRenamedActorsStand() {
        Game old = tale.open("", "'name': 'Yard'");
        old.click(100, 300);
        settle(old);

        // An export holds earlier names in this form.
        Game game = tale.open(
                "'savedAs': {'scenes': {'main.scene.json': {'ids': {'fox': '" + NameTable.digestOf("hero") + "'}}}}",
                Tale.actors("").replace("'hero'", "'fox'"));
        game.load(old.save());
        assertThat(game.world().player().spot()).isEqualTo(new Spot(100, 300, 0));

        Game resumed = tale.reopen();
        resumed.load(game.save());
        assertThat(resumed.world().player().spot()).isEqualTo(new Spot(100, 300, 0));
    }

    @Test
    void theRunningAndTheWaitingScriptsOfARenamedItemGoOn() {
        Game old = tale.open(TALKING_ITEMS.formatted("key"), script("{'give': 'key'}, {'give': 'map'}"));
        click(old);
        old.combine("key", "map");
        old.flow.session.script.enqueue(old.spec().lookScript("key"));
        run(old, 5);

        Game game = tale.open(KEY_IS_PICK + TALKING_ITEMS.formatted("pick"), script("{'wait': 1}"));
        game.load(old.save());
        game.load(game.save());

        assertThat(game.speech()).isEqualTo("It fits");
        settle(game);
        assertThat(game.state().flags()).containsExactly("seen", "used");
    }

    @Test
    void aSaveThatCallsARenamedItemsScriptByItsPresentNameGoesOn() {
        Game game = tale.open(KEY_IS_PICK + TALKING_ITEMS.formatted("pick"), script("{'give': 'pick'}"));
        click(game);
        game.look("pick");
        String json = SaveText.read(game.save()).json().replaceAll("(\"(script|name)\": ?)\"key\"", "$1\"pick\"");
        assertThat(json).contains("pick");

        game.load(SaveText.write(SaveData.parse(json)));

        assertThat(game.speech()).isEqualTo("Shiny");
    }

    @Test
    void aRenamedHotspotWithASlashInItsIdKeepsItsUsedReplies() {
        String scene = script("{'choose': [{'text': 'Hi', 'once': true}]}");
        Game old = tale.open("", scene.replace("'h'", "'yard/well'"));
        click(old);
        old.choose(old.replies().get(0));

        Game game = tale.open("'savedAs': {'scenes': {'main.scene.json': {'ids': {'h': 'yard/well'}}}}", scene);
        game.load(old.save());
        click(game);

        assertThat(game.replies()).isEmpty();
    }

    @Test
    void theUsedReplyOfARemovedItemUsesUpNoOther() {
        String rub = "[{'choose': [{'text': 'Rub', 'once': true}]}]";
        String item = "'items': [{'id': 'pick', 'image': '40x40.png', 'do': " + rub + "}]";
        Game old = tale.open(item, script("{'give': 'pick'}"));
        click(old);
        old.look("pick");
        old.choose(old.replies().get(0));

        Game game = tale.open(KEY_IS_PICK + item + ", 'nothingFits': " + rub, script("{'give': 'pick'}"));
        game.load(old.save());

        assertThat(game.state().items()).isEmpty();
        click(game);
        game.use("pick", 500, 500);
        assertThat(game.replies()).extracting(Reply::text).containsExactly("Rub");
    }

    @Test
    void aSaveInARemovedSceneWhoseNameAnotherHasGoesOnFromTheFirst() {
        String props =
                "'props': [{'id': 'rock', 'image': '40x40.png'}, {'id': 'jug', 'image': '40x40.png', 'at': [9, 9]}], ";
        tale.studio.scene("attic", Tale.actors("") + ", " + script("{'drop': 'jug'}"));
        Game old = tale.open("", props + script("{'carry': 'rock'}, {'carry': 'jug'}, {'goTo': 'attic.scene.json'}"));
        click(old);
        click(old);

        Game game = tale.open(
                "'savedAs': {'scenes': {'attic.scene.json': {'file': 'loft.scene.json'}}}",
                props + script("{'wait': 1}"));
        game.load(old.save());

        assertThat(game.world().file().stem()).isEqualTo("main");
        assertThat(game.world().player().carried()).containsExactly("rock");
        assertThat(game.world().prop("jug").offset()).isEqualTo(new Point(9, 9));
    }

    @Test
    void aScriptThatIsEditedWhileItRunsGoesBackToBeforeItBegan() {
        for (String edited : List.of(script("{'wait': 1}"), "'name': 'Yard'")) {
            Game game = tale.open("", script("{'add': 'coins'}, {'say': 'Here'}"));
            game.click(50, 50);
            tale.studio.scene("main", Tale.actors("") + ", " + edited);
            game.reload(List.of(game.world().file()));

            game.load(game.save());

            assertThat(game.settled()).isTrue();
            assertThat(game.state().count("coins")).isZero();
        }
    }

    @Test
    void aUsedReplyStaysUsedOnceItIsReworded() {
        String replies = "{'choose': [{'text': 'Hi', 'once': true}, {%s, 'once': true, 'do': [{'add': 'n'}]}]}";
        Game old = tale.open("", script(replies.formatted("'text': 'Hi'")));
        click(old);
        Reply second = old.replies().get(1);
        old.choose(second);
        Reply reworded = second.editedTo(second.withText("Hello"));

        Game game = tale.open("", script(replies.formatted("'text': 'Hello', 'id': '" + reworded.id() + "'")));
        game.load(old.save());
        click(game);

        assertThat(game.replies()).extracting(Reply::text).containsExactly("Hi");
        assertThat(reworded.id()).doesNotContain("Hi");
        assertThat(reworded.editedTo(reworded.withText("Hi"))).isEqualTo(second);
    }

    @Test
    void repliesThatASaveNamesByTheirTextsAreStillKnown() {
        assertThat(ScriptScope.withKeys(List.of("h", "Hi\n1", "Two\nlines")))
                .containsExactly("h", NameTable.digestOf("Hi") + "\n1", NameTable.digestOf("Two\nlines"));
    }

    @Test
    void aSaveInASceneThatIsGoneGoesOnFromTheFirstWithWhatWasCarried() {
        tale.studio.scene("attic", Tale.actors(""));
        Game old = tale.open("", ROCK + script("{'set': 'lit'}, {'carry': 'rock'}, {'goTo': 'attic.scene.json'}"));
        click(old);

        Game game = new Tale().open("", ROCK + script("{'wait': 1}"));
        game.load(old.save());

        assertThat(game.world().file().stem()).isEqualTo("main");
        assertThat(game.state().flags()).containsExactly("lit");
        assertThat(game.world().player().carried()).containsExactly("rock");
    }

    @Test
    void whatIsAttachedToACarriedPropComesOutOfASceneThatIsGone() {
        String lamp =
                "'props': [{'id': 'lamp', 'image': '40x40.png'}, {'id': 'flame', 'image': '40x40.png', 'parent': 'lamp'}], ";
        tale.studio.scene("attic", Tale.actors(""));
        Game old = tale.open("", lamp + script("{'carry': 'lamp'}, {'goTo': 'attic.scene.json'}"));
        click(old);

        Tale updated = new Tale();
        updated.open("", lamp + script("{'wait': 1}"));
        updated.studio.file("tale.game.json", "{'version': 1, 'scene': 'cave.scene.json'}");
        Game game = updated.reopen();
        game.load(old.save());

        assertThat(game.world().file().stem()).isEqualTo("cave");
        assertThat(game.world().player().carried()).containsExactly("lamp", "flame");
    }

    @Test
    void aWalkGoesRoundAWallThatAnUpdateHasBuiltAndThePlayerStepsOutOfOne() {
        String wall =
                "'walk': [{'id': 'wall', 'blocked': true, 'points': [[150, 200], [250, 200], [250, 400], [150, 400]]}]";
        Game old = tale.open("", "'name': 'Yard'");
        old.click(100, 300);
        run(old, 10);
        String walking = old.save();
        old.click(200, 300);
        settle(old);
        Game game = tale.open("", wall);

        game.load(walking);
        while (!game.settled()) {
            game.tick();
            Spot feet = game.world().player().spot();
            assertThat(Math.abs(feet.x() - 200) < 49 && Math.abs(feet.y() - 300) < 99)
                    .isFalse();
        }
        assertThat(game.world().player().spot()).isEqualTo(new Spot(100, 300, 0));

        game.load(old.save());
        settle(game);
        assertThat(Math.abs(game.world().player().x() - 200)).isGreaterThanOrEqualTo(50);
    }

    @Test
    void aDamagedOrNewerSaveIsReportedAndKept(@TempDir Path folder) throws IOException {
        Game game = tale.open("", "'name': 'Yard'");
        run(game, 125);
        String good = game.save();
        List<String> bad = List.of(
                good.substring(0, good.length() / 2),
                good.replace("400", "401"),
                "",
                good.replace("\"version\": 1", "\"version\": 2"));
        for (int i = 0; i < bad.size(); i++) {
            Path file = Files.writeString(
                    Files.createDirectory(folder.resolve("" + i)).resolve("slot-1.json"), bad.get(i));
            try (SaveFolder store = new SaveFolder(file.getParent())) {
                SavedGames saves = new SavedGames(store);

                assertThat(saves.slot(1).status()).isEqualTo(i == 3 ? SlotStatus.NEWER : SlotStatus.DAMAGED);
                assertThat(saves.latest()).isNull();
                assertThatThrownBy(() -> saves.load(1, game))
                        .hasMessageContaining(i == 3 ? "later version" : "damaged");
                saves.save(1, game);
                saves.save(1, game);
            }
            assertThat(file).hasContent(bad.get(i));
            assertThat(file.getParent().toFile().list())
                    .containsExactlyInAnyOrder("slot-1.json", "slot-1-2.json", "latest.json");
            assertThat(new SavedGames(new SaveFolder(file.getParent())).latest())
                    .isEqualTo(new SaveSlot(1, SlotStatus.SAVED, "Yard", 2, false));
        }
    }

    @Test
    void theLatestSlotIsTheLastWrittenAndAFailedWriteIsTold(@TempDir Path folder) throws IOException {
        Game game = tale.open("", "'name': 'Yard'");
        SavedGames saves = new SavedGames(SaveStore.inMemory());
        run(game, 600);
        saves.save(2, game);
        saves.save(SavedGames.AUTOSAVE, tale.reopen());
        assertThat(saves.latest().number()).isEqualTo(SavedGames.AUTOSAVE);

        SaveFolder blocked =
                new SaveFolder(Files.writeString(folder.resolve("file"), "").resolve("saves"));
        new SavedGames(blocked).save(1, game);
        blocked.close();
        assertThat(blocked.takeFailure()).contains("saves");
        assertThat(blocked.takeFailure()).isNull();
    }

    @Test
    void aFolderGivesTheLastTextWhileEarlierOnesAreStillBeingWritten(@TempDir Path folder) throws IOException {
        try (SaveFolder store = new SaveFolder(folder)) {
            store.write("slot", "A");
            for (int i = 0; i < 20; i++) {
                store.write("slot", "B");
            }
            store.write("slot", "A");
            store.write("last", "");

            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
            do {
                assertThat(store.read("slot")).isEqualTo("A");
            } while (!Files.exists(folder.resolve("last.json")) && System.nanoTime() < deadline);
        }
    }

    @Test
    void aSaveLoadsThoughAGamesCodeHasGivenNumbersThatAreNotFinite() {
        Game game = tale.open("", "'name': 'Yard'");
        game.world().flags().set("found");
        game.world().camera().holdAt(Double.NaN, Double.NEGATIVE_INFINITY);
        game.world().clock().scaleDrift(Double.POSITIVE_INFINITY);
        run(game, 2);

        Game loaded = tale.reopen();
        loaded.load(game.save());

        assertThat(loaded.world().flags().isSet("found")).isTrue();
        assertThat(loaded.world().camera().x() + loaded.world().camera().y()).isFinite();
        assertThat(loaded.world().clock().driftScale()).isOne();
    }

    @Test
    void aResumeStepOpensTheWorldAnewAndLosesNothing() {
        Game game = tale.open(ITEMS, FROZEN);
        List<Step> steps = List.of(
                Step.of(new Step.Click(new Point(50, 50), null, null)),
                Step.of(Step.Resume.DEFAULT),
                Step.of(new Step.PickReply("Push")));
        Object first = game.world();

        assertThat(new PlaythroughRunner(
                                game.file(),
                                Playthrough.DEFAULT.withSteps(steps),
                                game,
                                PlaythroughRunner.PictureCheck.SKIP)
                        .run())
                .isNull();

        assertThat(game.world()).isNotSameAs(first);
        assertThat(game.state().flags()).containsExactly("pushed");
    }
}

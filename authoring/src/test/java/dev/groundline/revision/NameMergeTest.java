package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertConflicts;
import static dev.groundline.revision.Merges.assertMerges;
import static dev.groundline.revision.Merges.merge;
import static dev.groundline.revision.Merges.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Action;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Picture;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import dev.groundline.writing.DocumentWriter;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Merges in which one side changes what a name or a default stands for. */
class NameMergeTest {
    private static final String LEVELS = "'levels': [{'id': 'yard'}, {'id': 'loft', 'elevation': 64}]";
    private static final String CRATE = ", 'props': [{'id': 'crate', 'image': 'c'}]";
    private static final String CAST = "'actors': [{'id': 'fox', 'character': 'f'}, {'id': 'owl', 'character': 'o'}]";
    private static final String LINE = ", 'hotspots': [{'id': 'h', 'do': [{'say': 'Hi'}]}]";

    @Test
    void deletingATileKindThatTheOtherSidePaintedWithIsAConflict() {
        String scene = "'tileset': {'size': [8, 8], 'kinds': {'.': {} %s}}, 'levels': [{'id': 'a', 'tiles': ['%s']}]";
        String painted = scene.formatted(", '~': {}", ".~");

        Merge merge = assertConflicts(
                scene.formatted(", '~': {}", ".."), scene.formatted("", ".."), painted, "tileset.kinds.~");

        assertThat(merge.withTheirs()).isEqualTo(parse(painted));
    }

    @Test
    void deletingTheLevelThatTheOtherSideUsedByDefaultIsAConflict() {
        Merge merge =
                assertConflicts(LEVELS, "'levels': [{'id': 'loft', 'elevation': 64}]", LEVELS + CRATE, "level 'yard'");

        assertThat(merge.conflicts())
                .singleElement()
                .hasToString(
                        "level \"yard\": ours is deleted, theirs is the default level, which is newly in use by prop \"crate\"");
        assertThat(merge.withTheirs()).isEqualTo(parse(LEVELS + CRATE));
    }

    @Test
    void anotherDefaultLevelIsAConflictOnlyWithANewUseOfIt() {
        String cellar = LEVELS.replace("[", "[{'id': 'cellar'}, ");
        Merge merge = assertConflicts(LEVELS, cellar, LEVELS + CRATE, "defaultLevel");

        assertThat(merge.withTheirs()).isEqualTo(parse(cellar + CRATE + ", 'defaultLevel': 'yard'"));
        String moved = CRATE.replace("'c'", "'c', 'at': [1, 1]");
        assertMerges(LEVELS + CRATE, cellar + CRATE, LEVELS + moved, cellar + moved);
        assertMerges("'name': 'A'", LEVELS, "'name': 'A'" + CRATE, LEVELS + CRATE);
    }

    @Test
    void anotherPlayerIsAConflictWithANewLineForThePlayer() {
        assertConflicts(CAST, "'actors': [{'id': 'owl', 'character': 'o'}]", CAST + LINE, "actor 'fox'");
        assertConflicts(CAST, CAST + ", 'player': 'owl'", CAST + LINE, "player");
    }

    @Test
    void twoNewPlayersAreAConflict() {
        String bat = CAST.replace("[", "[{'id': 'bat', 'character': 'b'}, ");
        assertConflicts(CAST, bat, bat.replace("bat", "cat"), "player");
    }

    @Test
    void aFlagThatIsNoLongerSetIsAConflictWithANewTestOfIt() {
        String lever = "'hotspots': [{'id': 'lever', 'do': [{'set': 'open'}]}]";
        String gate = ", 'props': [{'id': 'gate', 'image': 'g', 'when': ['!open']}]";

        assertConflicts(lever, lever.replace("open", "raised"), lever + gate, "hotspot 'lever'");
    }

    @Test
    void aValueThatWasSetAgainstWhatTheOtherSideChangedIsAConflict() {
        String exit = "'hotspots': [{'id': 'h', 'do': [{'goTo': '%s.scene.json', 'entry': '%s'}]}]";
        assertConflicts(
                exit.formatted("a", "top"),
                exit.formatted("b", "top"),
                exit.formatted("a", "foot"),
                "hotspot 'h': do[0]");

        String prop = "'props': [{'id': 'p', %s}]";
        String sheet = "'image': 'a.aseprite', 'tag': 'shut'";
        for (String set : List.of(sheet + ", 'mask': 'm.png'", sheet + ", 'cells': [3]")) {
            for (String changed : List.of(sheet.replace("a.aseprite", "b.aseprite"), sheet.replace("shut", "open"))) {
                assertConflicts(prop.formatted(sheet), prop.formatted(set), prop.formatted(changed), "prop 'p'");
            }
        }

        String light = "'props': [{'id': 'post', 'image': 'a.png'}], 'lights': [{'id': 'l'%s}]";
        assertConflicts(
                light.formatted(""),
                light.formatted(", 'at': [150, 90]"),
                light.formatted(", 'on': 'post'"),
                "light 'l'");
    }

    @Test
    void anIdThatOtherFilesMayNameIsAConflictWhereBothAddIt() {
        String entry = "'entries': [{'id': 'back', 'at': [%d, 0]}]";
        assertThat(assertConflicts("", entry.formatted(1), entry.formatted(2), "entry 'back'")
                        .renamed())
                .isEmpty();

        String level = "'levels': [{'id': 'main'}, {'id': 'loft', 'elevation': %d}]";
        assertConflicts("", level.formatted(1), level.formatted(2), "level 'loft'");

        String key = "'props': [{'id': 'key', 'image': '%s'}], 'hotspots': [{'id': 'h', 'do': [{'carry': 'key'}]}]";
        assertConflicts("", key.formatted("a"), key.formatted("b"), "prop 'key'");
    }

    @Test
    void aRenameMergesWithAnEditAndANewUse() {
        String base = LEVELS + CRATE;
        String edited = LEVELS + CRATE.replace("'c'", "'c', 'at': [4, 4]")
                + ", 'hotspots': [{'id': 'h', 'prop': 'crate', 'level': 'loft'}]";
        UnaryOperator<String> rename =
                scene -> scene.replace("crate", "box").replace("loft", "attic").replace("yard", "court");

        assertMerges(base, rename.apply(base), edited, rename.apply(edited));
    }

    @Test
    void aRenameIsAConflictWithADeletionOrAnotherRename() {
        String base = LEVELS + CRATE;
        assertConflicts(base, base.replace("crate", "box"), LEVELS, "prop 'box'");
        assertConflicts(base, base.replace("crate", "box"), base.replace("crate", "chest"), "prop 'box'");
    }

    @Test
    void anotherObjectInTheSamePlaceIsNoRename() {
        String base = LEVELS + CRATE;
        String replaced = base.replace("crate", "well").replace("'c'", "'w'");

        assertThat(merge(base, replaced, base.replace("'c'", "'c', 'opacity': 0.5"))
                        .conflicts())
                .hasSize(1);
    }

    @Test
    void aRenamedStateTakesTheOtherSidesEdit() {
        Merge merge = Merge.of(
                character("dig", null, "near"), character("burrow", null, "near"), character("dig", 6.0, "near"));

        assertThat(merge.conflicts()).isEmpty();
        assertThat(merge.withOurs()).isEqualTo(character("burrow", 6.0, "near"));
    }

    @Test
    void aNewVariantThatLacksTheOtherSidesStateIsAConflictOfTwoReadableFiles() {
        Merge merge = Merge.of(
                character("dig", null, "near"),
                character("burrow", null, "near"),
                character("dig", null, "near", "far"));

        assertThat(merge.conflicts()).isNotEmpty();
        for (Document side : List.of(merge.withOurs(), merge.withTheirs())) {
            assertThat(DocumentWriter.asSaved(new FilePath("/a"), side).problems())
                    .isEmpty();
        }
    }

    private static CharacterSpec character(String state, Double fps, String... variants) {
        Map<String, State> states = Map.of(
                State.IDLE,
                State.DEFAULT.withPicture(Picture.of("idle.png")),
                state,
                State.DEFAULT.withPicture(Picture.of("dig.png").withFps(fps)));
        return CharacterSpec.DEFAULT.withVariants(Stream.of(variants)
                .map(id -> Variant.DEFAULT.withId(id).withStates(states))
                .toList());
    }

    @Test
    void editsInsideOneTalkMergeAndLosingTheLastGiveDoesNot() {
        String talk =
                "'hotspots': [{'id': 'h', 'do': [{'choose': [{'text': '%s', 'do': [{'if': [{'has': 'a'}%s], 'then': [%s]}]}, {'text': 'Bye'}]}]}%s]";
        String give = "{'give': 'key'}";
        String more = ", {'counter': 'n', 'atLeast': 1}";
        String base = talk.formatted("Hi", "", give, "");
        assertMerges(
                base,
                talk.formatted("Hello", "", give, ""),
                talk.formatted("Hi", more, give, ""),
                talk.formatted("Hello", more, give, ""));
        assertConflicts(
                base,
                talk.formatted("Hi", "", "", ""),
                talk.formatted("Hi", "", give, ", {'id': 'lock', 'item': 'key'}"),
                "hotspot 'h'");
    }

    @Test
    void deletingAnItemThatTheOtherSideBeganToUseIsAConflict() {
        InventoryItem key = InventoryItem.DEFAULT.withId("key");
        GameSpec base = GameSpec.DEFAULT.withScene(new FilePath("a.scene.json")).withItems(List.of(key));
        GameSpec using = base.withNothingFits(List.of(Action.of(new Effect.TakeItem("key"))));
        Merge merge = Merge.of(base, base.withItems(List.of()), using);
        assertThat(merge.conflicts()).singleElement().asString().contains("item \"key\"", "newly in use");
        assertThat(merge.withTheirs()).isEqualTo(using);
    }
}

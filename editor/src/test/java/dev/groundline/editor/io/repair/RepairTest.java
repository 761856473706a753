package dev.groundline.editor.io.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.io.FilesTest;
import dev.groundline.format.DocumentReader;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairTest extends FilesTest {
    private static final String CONFLICT =
            """
            {
              "version": 1,
              "props": [
            <<<<<<< HEAD
                {"id": "bush", "image": "art/bush.png", "at": [120, 200]},
                {"id": "fern", "image": "art/bush.png", "at": [1, 1]},
            %s=======
                {"id": "bush", "image": "art/bush.png", "at": [100, 200], "opacity": 0.5},
                {"id": "moss", "image": "art/bush.png", "at": [2, 2]},
            >>>>>>> shade
                {"id": "rock", "image": "art/bush.png", "at": [300, 200]}
              ]
            }
            """;
    private static final Prop FERN = Prop.of("fern", "art/bush.png", new Point(1, 1));
    private static final Prop MOSS = Prop.of("moss", "art/bush.png", new Point(2, 2));
    private static final Prop MY_BUSH = BUSH.withAt(new Point(120, 200));

    @BeforeEach
    void paint() {
        picture("art/bush.png", 40, 30, GREEN);
    }

    @Test
    void mistypedKeysArePutRightAndTheSceneOpensUnderItsOwnName() {
        String content =
                """
                {"version": 1, "name": "Ölgarten", "porps": [
                  {"id": "bush", "imgae": "art/bush.png", "At": [100, 200], "weight": 3, "opacity": 7}]}
                """;
        dialogs.answer("Repair");
        SceneDocument document = open(text("test.scene.json", content));

        assertThat(dialogs.asked)
                .singleElement()
                .asString()
                .contains("\"porps\" becomes \"props\"", "Line 2: Unknown key \"weight\"", "test.scene.json.orig");
        assertThat(document.file()).isEqualTo(FilePath.of(yardFile()));
        assertThat(read(yardFile(), Scene.class))
                .isEqualTo(Scene.DEFAULT.withName("Ölgarten").withProps(List.of(BUSH)));
        assertThat(folder.resolve("test.scene.json.orig"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(content);
    }

    @Test
    void swappedLettersAreLikelierThanAMissingOne() {
        dialogs.answer("Repair");
        open(
                text(
                        "test.scene.json",
                        """
                {"version": 1, "props": [{"id": "bush", "image": "art/bush.png", "ta": [100, 200]}]}"""));

        assertThat(scene().props()).containsExactly(BUSH);
    }

    @Test
    void cancellingLeavesTheFileAlone() {
        Path file = text("test.scene.json", CONFLICT.formatted(""));
        fx(() -> files.opening().open(FilePath.of(file)));
        await(() -> !dialogs.asked.isEmpty());

        assertThat(file).hasContent(CONFLICT.formatted(""));
        assertThat(folder.resolve("test.scene.json.orig")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"actors\": [{\"id\": \"fox\"}, 7]",
                "\"walk\": [{\"id\": \"w\", \"points\": [[0, 0]]}]",
                "\"props\": [{\"image\": \"a.png\", \"at\": 3}]",
                "\"planes\": [{\"id\": \"p\", \"type\": \"mist\"}]",
                "\"hotspots\": [{\"id\": \"h\", \"on\": \"start\", \"do\": [{\"goTo\": 3}, {\"shout\": 1}]}]"
            })
    void whatARepairWritesCanBeRead(String part) {
        FilePath file = FilePath.of(yardFile());
        Repair repair = Repair.of(
                        file,
                        ("{\"version\": 1, \"name\": \"Yard\", " + part + "}").getBytes(StandardCharsets.UTF_8),
                        Scene.class)
                .orElseThrow();

        assertThat(repair.changes()).isNotEmpty();
        assertThat(DocumentReader.read(file, DocumentWriter.write(repair.content()), Scene.class)
                        .value())
                .extracting(Scene::name)
                .isEqualTo("Yard");
    }

    /** Each is a scene's keys, with what a repair must leave out between angle brackets. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'walk': [{'id': 'w', 'points': [<'x', >[5, 5], [9, 5], <[1], >[9, 9]]}]",
                "'walk': [<{'id': 'w', 'points': [[5, 5], 7, [9, 9]]}>]",
                "'props': [{'id': 'p', 'image': 'a.png', 'ignore': [<7, >'hidden-player']}]",
                "'props': [<7, >{'id': 'p', 'image': 'a.png', 'cells': [2, <'3', >4]}]",
                "'props': [{'id': 'p', 'image': 'a.png'<, 'cells': ['3']>}]",
                "'props': [{'id': 'p', 'image': 'a.png'<, 'cells': []>}]",
                "'planes': [{'id': 'p', 'type': 'gradient', 'colors': ['#ff0000', <'redish', >'#0000ff']}]",
                "'planes': [<{'id': 'p', 'type': 'mist'}>]",
                "'actors': [{'id': 'a', 'character': 'a.character.json', 'at': [1, 1], 'patrol': [<1, 2>]}]",
                "'hotspots': [{'id': 'h', 'on': 'start', 'do': [<7, {'shout': 1}, >{'say': 'Hi'}]}]",
                "'props': [{'id': 'p', 'image': 'a.png', 'when': ['open', <{'has': 7, 'x': 1}, >'lit']}]",
                "'props': [{'id': 'p', 'image': 'a.png', 'when': [{'any': [<{'counter': 'n'}, >'open', 'lit']}]}]",
                "'props': [{'id': 'p', 'image': 'a.png', 'when': [<{'not': {'has': 7}}, >'open']}]",
                "'props': [{'id': 'p', 'image': 'a.png'<, 'when': [{'any': [{'has': 7}]}]>}]",
                "'tileset': {'size': [8, 8], 'kinds': {<'#': 7, >'.': {'walk': true}}}",
                "'name': 'Yard'<, 'ambient': 'sounds\\rain.wav'>"
            })
    void whatARepairLeavesOutHasNothingInItsPlace(String keys) {
        FilePath file = FilePath.of(yardFile());
        Function<String, byte[]> fileOf =
                text -> ("{'version': 1, " + text + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8);

        Optional<Repair> repair = Repair.of(file, fileOf.apply(keys.replaceAll("[<>]", "")), Scene.class);

        assertThat(repair.map(Repair::content).map(DocumentWriter::inline))
                .contains(DocumentWriter.inline(
                        DocumentReader.read(file, fileOf.apply(keys.replaceAll("<.*?>", "")), Scene.class)
                                .orThrow()));
        assertThat(repair.orElseThrow().changes()).anyMatch(change -> change.endsWith("Repair leaves it out."));
    }

    @Test
    void aMergeConflictOpensWithBothSidesAndIsSettledValueByValue() {
        Path earlier = text("test.scene.json.orig", "an earlier copy");
        dialogs.answer("Repair");
        SceneDocument document =
                open(text("test.scene.json", CONFLICT.formatted("").replace("\n", "\r\n")));
        assertThat(scene().props()).containsExactly(MY_BUSH, FERN, MOSS, ROCK);
        assertThat(fx(document::selection)).isEqualTo(Selection.of(ItemRef.of(BUSH)));

        accept(
                notice(
                        "4 conflicts to settle. The prop \"bush\": Position is [120, 200] in yours, and [100, 200] in theirs."),
                "Keep Mine");
        accept(notice("Opacity is not set in yours"), "Take Theirs");
        accept(notice("Only your version has the prop \"fern\""), "Leave It Out");
        accept(notice("Only their version has the prop \"moss\""), "Keep It");

        assertThat(scene().props()).containsExactly(MY_BUSH.withOpacity(0.5), MOSS, ROCK);
        assertThat(workspace.notices().all()).isEmpty();
        assertThat(earlier).hasContent("an earlier copy");
        assertThat(folder.resolve("test.scene.json.2.orig")).content().contains("<<<<<<<");
    }

    @Test
    void twoThingsWithOneIdCanBothBeKept() {
        dialogs.answer("Repair");
        open(text("test.scene.json", CONFLICT.formatted("")));
        accept(notice("4 conflicts"), "Keep Both");

        assertThat(scene().props()).contains(MY_BUSH, BUSH.withId("bush-2").withOpacity(0.5));
        accept(notice("2 conflicts"), "Take All of Theirs");
        assertThat(scene().props()).extracting(Prop::id).containsExactly("bush", "moss", "rock", "bush-2");
    }

    @Test
    void keepingBothOfManyLeavesEachUseWithItsOwnSidesItem() {
        Hotspot theirUse = Hotspot.DEFAULT.withId("pick").withProp("bush");
        Scene mine = Scene.DEFAULT.withProps(List.of(MY_BUSH, MOSS.withOpacity(0.5)));
        Scene theirs = Scene.DEFAULT.withProps(List.of(BUSH, MOSS)).withHotspots(List.of(theirUse));
        Merge merge = Merge.of(Scene.DEFAULT, mine, theirs);
        dialogs.answer("Repair");
        open(text(
                "test.scene.json",
                "<<<<<<< ours\n%s\n=======\n%s\n>>>>>>> theirs\n"
                        .formatted(
                                DocumentWriter.inline(merge.withOurs()), DocumentWriter.inline(merge.withTheirs()))));
        accept(notice("3 conflicts"), "Keep Both of All");
        assertThat(scene().hotspots()).containsExactly(theirUse.withProp("bush-2"));
        accept(notice("Only their version has the hotspot"), "Keep It");

        assertThat(scene().props())
                .containsExactly(MY_BUSH, MOSS.withOpacity(0.5), BUSH.withId("bush-2"), MOSS.withId("moss-2"));
        assertThat(scene().hotspots()).containsExactly(theirUse.withProp("bush-2"));
    }

    @Test
    void aConflictInALayerOrASheetIsSettledByItself() {
        Function<String, Scene> painted = tile -> Scene.DEFAULT
                .withTileset(Tileset.DEFAULT.withSheets(
                        List.of(TileSheet.DEFAULT.withId("s").withWalk(List.of(tile.equals("A1") ? "#" : ".")))))
                .withLevels(List.of(Level.MAIN.withLayers(
                        List.of(TileLayer.DEFAULT.withId("a").withSheet("s").withRows(List.of(tile))))));
        List<ValueConflict> conflicts = ValueConflict.between(painted.apply("A1"), painted.apply("B1"));

        assertThat(conflicts).hasSize(2);
        assertThat(conflicts.get(0).withTheirs(conflicts.get(1).withTheirs(painted.apply("A1"))))
                .isEqualTo(painted.apply("B1"));
    }

    @Test
    void aConflictThatShowsItsBaseMergesByItselfInAnOpenScene() {
        SceneDocument document = open(YARD);
        text(
                "test.scene.json",
                CONFLICT.formatted(
                        "||||||| base\n{\"id\": \"bush\", \"image\": \"art/bush.png\", \"at\": [100, 200]},\n"));
        dialogs.answer("Repair");
        accept(notice("cannot be read"), "Repair…");
        await(() -> !document.isModified() && workspace.notices().all().isEmpty());

        assertThat(scene().props()).containsExactly(MY_BUSH.withOpacity(0.5), FERN, MOSS, ROCK);
    }

    @Test
    void aCharacterWithAConflictIsRepairedFromTheScene() {
        Path fox = text(
                "fox.character.json",
                """
                {"version": 1,
                <<<<<<< ours
                 "speed": 90,
                =======
                 "speed": 120,
                >>>>>>> theirs
                 "variants": [{"id": "near", "states": {"idle": {"image": "art/bush.png"}}}]}
                """);
        open(Scene.DEFAULT.withActors(List.of(Actor.of("fox", "fox.character.json", new Point(50, 50)))));

        dialogs.answer("Repair");
        accept(notice("fox.character.json cannot be read"), "Repair…");
        accept(notice("1 conflict in fox.character.json"), "Take Theirs");
        save();

        assertThat(read(fox, CharacterSpec.class).speed()).isEqualTo(120);
        await(() -> workspace.notices().all().isEmpty());
    }

    @Test
    void takingTheirSideOfEveryDisputeGivesTheirFile() {
        Scene mine = Edits.addAll(YARD.withName("Yard"), List.of(FERN, new Band(0, "far"), Plane.of("sky", "sky.png")))
                .withTileset(TileEdits.addColor(Tileset.DEFAULT));
        Scene theirs = Scene.DEFAULT
                .withProps(List.of(MOSS, ROCK, MY_BUSH))
                .withPlanes(List.of(Plane.of("sky", PlaneContent.Gradient.DEFAULT)))
                .withTileset(TileEdits.addColor(TileEdits.addColor(Tileset.DEFAULT)));

        Document result = mine;
        for (ValueConflict conflict : ValueConflict.between(mine, theirs)) {
            result = conflict.withTheirs(result);
        }

        assertThat(result).isEqualTo(theirs);
    }

    @Test
    void whatIsLeftOutIsListedHoweverManySlipsComeFirst() {
        String slips = IntStream.range(0, 12)
                .mapToObj(i -> "{\"id\": \"p" + i + "\", \"imgae\": \"art/bush.png\"}")
                .collect(Collectors.joining(",\n"));
        dialogs.answer("Repair");
        open(text("test.scene.json", "{\"version\": 1, \"props\": [" + slips + "], \"dialogue\": \"Hello\"}"));

        assertThat(dialogs.asked).singleElement().asString().contains("Unknown key \"dialogue\"");
    }

    @Test
    void aSecondMergeKeepsTheFirstOnesConflictsAndSavingAsksAboutThem() {
        open(YARD);
        move("bush", 110);
        move("rock", 310);
        write("test.scene.json", moved(YARD, "bush", 120));
        accept(notice("changed on disk"), "Merge");
        Scene theirs = moved(moved(YARD, "bush", 120), "rock", 320);
        write("test.scene.json", theirs);
        accept(notice("changed on disk"), "Merge");

        run("file.save");
        finishSaving();
        assertThat(dialogs.asked).singleElement().asString().contains("has conflicts to settle");
        assertThat(read(yardFile(), Scene.class)).isEqualTo(theirs);

        accept(notice("\"bush\""), "Take Theirs");
        accept(notice("\"rock\""), "Keep Mine");
        save();
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(theirs, "rock", 310));
    }

    @Test
    void theirItemIsKeptWhereMineHasTakenItsIdOutsideTheConflict() {
        String conflict = CONFLICT.formatted("")
                .replace(
                        "\"props\": [\n",
                        "\"props\": [{\"id\": \"moss\", \"image\": \"art/bush.png\", \"at\": [9, 9]},\n");

        Repair repair = Repair.of(FilePath.of(yardFile()), conflict.getBytes(StandardCharsets.UTF_8), Scene.class)
                .orElseThrow();

        assertThat(((Scene) repair.content()).props()).contains(MOSS.withAt(new Point(9, 9)), MOSS.withId("moss-2"));
        assertThat(repair.changes()).containsExactly("Two things are called \"moss\". One becomes \"moss-2\".");
    }

    @Test
    void aMergeKeepsBothOfTwoThingsThatGitHasGivenOneId() {
        open(YARD);
        move("bush", 110);
        write("test.scene.json", YARD.withProps(List.of(BUSH, MOSS, ROCK, FERN.withId("moss"))));
        accept(notice("changed on disk"), "Merge");

        assertThat(scene().props()).extracting(Prop::at).contains(MOSS.at(), FERN.at(), new Point(110, 200));
    }

    @Test
    void rowsThatCannotBeLinedUpAreNamedFromWhereTheyDiffer() {
        Function<String, Scene> floor =
                rows -> YARD.withLevels(List.of(Level.MAIN.withTiles(List.of(rows.split("/")))));
        open(floor.apply("###/.../.../###"));
        fx(() -> workspace.active().orElseThrow().apply("Paint", scene -> floor.apply("###/.../.#./###")));
        write("test.scene.json", floor.apply("###/.../.../.../###"));
        accept(notice("changed on disk"), "Merge");

        accept(notice("from item 3, has [\".#.\"] in yours, and [\"...\", \"...\"] in theirs."), "Take Theirs");
        assertThat(scene()).isEqualTo(floor.apply("###/.../.../.../###"));
    }

    @Test
    void aRepairNeverJoinsVariantsIntoAFileThatCannotBeOpened() {
        String conflict =
                """
                {"version": 1, "variants": [
                <<<<<<< ours
                 {"id": "near", "states": {"idle": {"image": "a.png"}, "dig": {"image": "a.png"}}}
                =======
                 {"id": "near", "states": {"idle": {"image": "a.png"}}},
                 {"id": "far", "states": {"idle": {"image": "a.png"}}}
                >>>>>>> theirs
                ]}
                """;
        FilePath file = FilePath.of(folder.resolve("fox.character.json"));

        Repair repair = Repair.of(file, conflict.getBytes(StandardCharsets.UTF_8), CharacterSpec.class)
                .orElseThrow();

        assertThat(DocumentWriter.asSaved(file, repair.content()).problems()).isEmpty();
        assertThat(((CharacterSpec) repair.theirs()).variants()).hasSize(2);
    }

    private Path text(String name, String content) {
        return write(name, content.getBytes(StandardCharsets.UTF_8));
    }
}

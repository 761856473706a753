package dev.groundline.editor.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.io.FilesTest;
import dev.groundline.references.Namespace;
import dev.groundline.rename.ItemName;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.SharedName;
import dev.groundline.rename.SheetName;
import dev.groundline.rename.StateName;
import dev.groundline.rename.VariantName;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Step;
import dev.groundline.scene.Term;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenameFlowTest extends FilesTest {
    private static final Actor FOX = Actor.of("fox", "../cast/fox.character.json", new Point(50, 50));
    private static final Actor OWL = Actor.of("owl", "../cast/owl.character.json", new Point(90, 50));
    private static final Prop KEY = Prop.of("key", "../art.png", new Point(300, 300));
    private static final Entry GATE = Entry.DEFAULT.withId("gate");
    private static final Step EXIT = Step.of(new Step.Click(new Point(710, 510), null, null));

    @BeforeEach
    void writeTheCast() {
        picture("art.png", 8, 8, GREEN);
        List.of("fox", "owl", "cat")
                .forEach(name -> write("cast/" + name + ".character.json", character("far", "sit")));
    }

    @Test
    void aStateIsRenamedInEverySceneThatCastsItsCharacter() {
        Function<String, Scene> stage = state -> Scene.DEFAULT
                .withActors(List.of(FOX.withState(state), OWL.withState("sit")))
                .withHotspots(
                        List.of(hotspot(new Effect.Play(state, null, null), new Effect.Play("sit", "owl", null))));
        Path closed = write("act2/b.scene.json", stage.apply("sit"));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("sit")));

        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));
        save();

        assertThat(scene()).isEqualTo(stage.apply("rest"));
        assertThat(read(closed, Scene.class)).isEqualTo(stage.apply("rest"));
        assertThat(cast("fox")).isEqualTo(character("far", "rest"));
        assertThat(cast("owl")).isEqualTo(character("far", "sit"));

        fx(document::undo);
        save();
        assertThat(read(closed, Scene.class)).isEqualTo(stage.apply("sit"));
    }

    @Test
    void aSheetIsRenamedInTheCellsOfEverySceneThatSharesIt() {
        Function<String, Tileset> tiles = id -> Tileset.DEFAULT.withSheets(
                Stream.of(id, "sand").map(TileSheet.DEFAULT::withId).toList());
        Function<String, Scene> stage = id -> Scene.DEFAULT
                .withTileset(new TilesetSource.Shared(new FilePath("../town.tileset.json")))
                .withLevels(List.of(Level.MAIN.withLayers(List.of(
                        TileLayer.DEFAULT.withId("a").withSheet(id).withRows(List.of("A1 sand:A1")),
                        TileLayer.DEFAULT.withId("b").withSheet("sand").withRows(List.of("A1 " + id + ":B2h*3"))))));
        Path shared = write("town.tileset.json", tiles.apply("trees"));
        Path closed = write("act2/b.scene.json", stage.apply("trees"));
        Path apart = write("act2/c.scene.json", stage.apply("trees").withTileset(tiles.apply("trees")));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("trees")));

        fx(() -> renaming().rename(document, new SheetName(FilePath.of(shared), "trees"), "oaks"));
        save();

        assertThat(List.of(scene(), read(closed, Scene.class))).containsOnly(stage.apply("oaks"));
        assertThat(read(shared, Tileset.class)).isEqualTo(tiles.apply("oaks"));
        assertThat(read(apart, Scene.class).levels())
                .isEqualTo(stage.apply("trees").levels());
    }

    @Test
    void aStateTakesItsDirectionsAlongAndTheLastOfThemTakesItsPlainName() {
        write("cast/fox.character.json", character("far", "sit.up"));
        Function<String, Scene> stage = state -> Scene.DEFAULT
                .withActors(List.of(FOX.withState(state)))
                .withHotspots(List.of(hotspot(new Effect.Play(state + ".up", null, null))));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("sit")));

        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));
        assertThat(scene()).isEqualTo(stage.apply("rest"));
        fx(() -> renaming().rename(document, new StateName(foxFile(), "rest.up"), "nap.up"));
        save();

        assertThat(scene()).isEqualTo(stage.apply("nap"));
        assertThat(cast("fox")).isEqualTo(character("far", "nap.up"));
    }

    @Test
    void aVariantIsRenamedInBandsInTheCharactersThatShareThemAndInPlaythroughs() {
        Actor cat = Actor.of("cat", "../cast/cat.character.json", Point.ZERO);
        Path shared = write("act2/b.scene.json", banded("far", FOX, OWL));
        Path owls = write("act2/c.scene.json", banded("far", OWL));
        Path cats = write("act2/d.scene.json", banded("far", cat));
        Step far = expect(Expectation.DEFAULT.withVariant("far"));
        Path owlTest = write("tests/c.playthrough.json", playthrough("../act2/c.scene.json", far));
        Path catTest = write("tests/d.playthrough.json", playthrough("../act2/d.scene.json", far));
        SceneDocument document = open(write("act1/a.scene.json", Scene.DEFAULT.withActors(List.of(FOX))));

        fx(() -> renaming().rename(document, new VariantName(foxFile(), "far"), "tiny"));
        save();

        assertThat(List.of(cast("fox"), cast("owl"))).containsOnly(character("tiny", "sit"));
        assertThat(read(shared, Scene.class)).isEqualTo(banded("tiny", FOX, OWL));
        assertThat(read(owls, Scene.class)).isEqualTo(banded("tiny", OWL));
        assertThat(read(owlTest, Playthrough.class).steps())
                .containsExactly(expect(Expectation.DEFAULT.withVariant("tiny")));
        assertThat(cast("cat")).isEqualTo(character("far", "sit"));
        assertThat(read(cats, Scene.class)).isEqualTo(banded("far", cat));
        assertThat(read(catTest, Playthrough.class).steps()).containsExactly(far);
    }

    @Test
    void aVariantsNewNameMustBeFreeInTheCharactersThatFollow() {
        write("cast/owl.character.json", CharacterEdits.put(character("far", "sit"), variant("tiny", "sit")));
        SceneDocument document = open(write("act1/a.scene.json", banded("far", FOX, OWL)));

        fx(() -> assertThatThrownBy(() -> renaming().rename(document, new VariantName(foxFile(), "far"), "tiny"))
                .hasMessageContaining("owl.character.json"));
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aPlaythroughIsFollowedThroughExitsThatItDoesNotName() {
        Function<String, Step> drawn = id -> expect(Expectation.DEFAULT.withOrder(List.of("fox", id)));
        write("act1/b.scene.json", room("a"));
        write("tale.game.json", GameSpec.DEFAULT.withScene(new FilePath("act1/a.scene.json")));
        Path test = write(
                "tests/tour.playthrough.json",
                playthrough(
                        "../tale.game.json", drawn.apply("key"), EXIT, drawn.apply("key"), EXIT, drawn.apply("key")));
        SceneDocument document = open(write("act1/a.scene.json", room("b")));

        fx(() -> renaming().item(document, ItemRef.of(KEY), "coin"));
        save();

        assertThat(read(test, Playthrough.class).steps())
                .containsExactly(drawn.apply("coin"), EXIT, drawn.apply("key"), EXIT, drawn.apply("coin"));
    }

    @Test
    void aPlaythroughThatCannotBePlayedGoesByTheScenesThatItNames() {
        Expectation key = Expectation.DEFAULT.withOrder(List.of("key"));
        Step elsewhere = expect(key.withScene(new FilePath("b.scene.json")));
        Path test =
                write("act1/tour.playthrough.json", playthrough("a.scene.json", expect(key), elsewhere, expect(key)));
        SceneDocument document = open(write(
                "act1/a.scene.json", room("b").withActors(List.of(Actor.of("x", "gone.character.json", Point.ZERO)))));

        fx(() -> renaming().item(document, ItemRef.of(KEY), "coin"));
        save();

        assertThat(read(test, Playthrough.class).steps())
                .containsExactly(expect(key.withOrder(List.of("coin"))), elsewhere, expect(key));
    }

    @Test
    void itemsCountersAndWhatTheGameFileNamesAreRenamedAtAnyDepth() {
        BiFunction<String, String, Scene> stage = (item, counter) -> Scene.DEFAULT
                .withProps(List.of(KEY))
                .withHotspots(List.of(hotspot(new Effect.Branch(
                                new Condition(List.of(
                                        new Term.HasTerm(item).opposite(),
                                        new Term.CounterTerm(counter, 1, null, null),
                                        new Term.FlagTerm("n", true))),
                                List.of(Action.of(new Effect.GiveItem(item))),
                                List.of(Action.of(new Effect.AddToCounter(counter, 1)))))
                        .withItem(item)));
        BiFunction<String, String, GameSpec> game = (item, prop) -> GameSpec.DEFAULT
                .withScene(new FilePath("a.scene.json"))
                .withItems(List.of(InventoryItem.DEFAULT
                        .withId(item)
                        .withActions(List.of(Action.of(new Effect.Animate(prop, null, false))))));
        BiFunction<String, String, Playthrough> test = (item, counter) -> playthrough(
                "a.game.json",
                Step.of(new Step.LookAt(item)),
                expect(Expectation.DEFAULT.withItems(Condition.of("!" + item)).withCounters(Map.of(counter, 2))));
        Path gameFile = write("act1/a.game.json", game.apply("key", "key"));
        Path testFile = write("act1/a.playthrough.json", test.apply("key", "n"));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("key", "n")));

        fx(() -> renaming().rename(document, new SharedName(Namespace.ITEMS, "key"), "pick"));
        fx(() -> renaming().rename(document, new SharedName(Namespace.COUNTERS, "n"), "tries"));
        assertThat(scene()).isEqualTo(stage.apply("pick", "tries"));
        fx(() -> renaming().item(document, ItemRef.of(KEY), "coin"));
        save();

        assertThat(read(gameFile, GameSpec.class)).isEqualTo(game.apply("pick", "coin"));
        assertThat(read(testFile, Playthrough.class)).isEqualTo(test.apply("pick", "tries"));
    }

    @Test
    void aGameWithSavesRemembersTheFirstNameOfWhatIsRenamed() {
        GameSpec game = GameSpec.DEFAULT.withScene(new FilePath("a.scene.json")).withMenu(MenuSpec.DEFAULT);
        Path gameFile = write("act1/a.game.json", game.withFlags(List.of("lit", "wet")));
        SceneDocument document = open(write("act1/a.scene.json", Scene.DEFAULT));

        fx(() -> renaming().rename(document, new SharedName(Namespace.FLAGS, "lit"), "glow"));
        fx(() -> renaming().rename(document, new SharedName(Namespace.FLAGS, "glow"), "shine"));
        fx(() -> renaming().rename(document, new SharedName(Namespace.FLAGS, "wet"), "damp"));
        fx(() -> renaming().rename(document, new SharedName(Namespace.FLAGS, "damp"), "wet"));
        save();

        assertThat(read(gameFile, GameSpec.class).savedAs().flags()).isEqualTo(Map.of("shine", "lit"));
    }

    @Test
    void aGameWithSavesRemembersTheFirstIdsOfWhatASaveCanHold() {
        Path gameFile = write(
                "act1/a.game.json",
                GameSpec.DEFAULT.withScene(new FilePath("a.scene.json")).withMenu(MenuSpec.DEFAULT));
        SceneDocument document = open(write(
                "act1/a.scene.json",
                Scene.DEFAULT
                        .withProps(List.of(Prop.DEFAULT.withId("door"), Prop.DEFAULT.withId("fern")))
                        .withHotspots(List.of(Hotspot.DEFAULT.withId("knock").withProp("door")))));

        fx(() -> renaming().rename(document, new ItemName(Prop.class, "door"), "gate"));
        fx(() -> renaming().rename(document, new ItemName(Prop.class, "fern"), "weed"));
        fx(() -> renaming().rename(document, new ItemName(Hotspot.class, "knock"), "ring"));
        save();

        assertThat(read(gameFile, GameSpec.class)
                        .savedAs()
                        .scene(new FilePath("a.scene.json"))
                        .ids())
                .isEqualTo(Map.of("gate", "door", "ring", "knock"));
    }

    @Test
    void aCarriedPropIsRenamedWhereItIsPutDownOrLit() {
        Function<String, Scene> dropping = id -> Scene.DEFAULT
                .withHotspots(List.of(hotspot(new Effect.Drop(id, null))))
                .withLights(List.of(Light.DEFAULT.withId("glow").withOn(id)));
        Path away = write("act1/b.scene.json", dropping.apply("key"));
        SceneDocument document = open(write(
                "act1/a.scene.json",
                room("b").withHotspots(List.of(hotspot(new Effect.Carry("key", null, null), exitTo("b"))))));

        fx(() -> renaming().item(document, ItemRef.of(KEY), "coin"));
        save();

        assertThat(read(away, Scene.class)).isEqualTo(dropping.apply("coin"));
    }

    @Test
    void otherTabsTakeARenameAndUndoItTogetherAndKeepTheirOwnUnsavedWork() {
        Function<String, Scene> stage = state -> Scene.DEFAULT.withActors(List.of(FOX.withState(state)));
        Path file = write("act1/b.scene.json", stage.apply("sit"));
        SceneDocument other = open(file);
        fx(() -> other.apply("Name", scene -> scene.withName("Cave")));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("sit")));

        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));
        assertThat(fx(other::scene)).isEqualTo(stage.apply("rest").withName("Cave"));
        assertThat(fx(() -> other.linked(foxFile(), CharacterSpec.class))).isEqualTo(character("far", "rest"));
        fx(document::undo);
        assertThat(fx(other::scene)).isEqualTo(stage.apply("sit").withName("Cave"));
        fx(other::redo);
        assertThat(scene()).isEqualTo(stage.apply("rest"));

        save();
        assertThat(read(file, Scene.class)).isEqualTo(stage.apply("rest"));
        run("file.saveAll");
        await(() -> !other.isModified());
        assertThat(read(file, Scene.class)).isEqualTo(stage.apply("rest").withName("Cave"));
        assertThat(dialogs.asked).isEmpty();
    }

    @Test
    void undoingARenameReachesATabThatHasBeenEditedSince() {
        Function<String, Scene> stage = state -> Scene.DEFAULT.withActors(List.of(FOX.withState(state)));
        SceneDocument other = open(write("act1/b.scene.json", stage.apply("sit")));
        SceneDocument document = open(write("act1/a.scene.json", stage.apply("sit")));
        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));
        fx(() -> other.apply("Name", scene -> scene.withName("Cave")));

        fx(document::undo);
        assertThat(fx(other::scene)).isEqualTo(stage.apply("sit").withName("Cave"));
        assertThat(other.linkedFiles().unsaved()).isEmpty();

        fx(document::redo);
        assertThat(fx(other::scene)).isEqualTo(stage.apply("rest").withName("Cave"));
        assertThat(other.linkedFiles().unsaved()).containsOnlyKeys(foxFile(), document.file());
    }

    @Test
    void aFileThatCannotBeReadIsReported() {
        write("act1/b.scene.json", "{\"state\": \"sit\"".getBytes(StandardCharsets.UTF_8));
        SceneDocument document = open(write("act1/a.scene.json", Scene.DEFAULT.withActors(List.of(FOX))));

        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));

        assertThat(notice("may still use").text()).startsWith("b.scene.json cannot be read");
    }

    @Test
    void aLargeFolderOfOtherFilesHidesNoScene() throws IOException {
        Path frames = Files.createDirectories(folder.resolve("act1/frames"));
        for (int i = 0; i <= ProjectFiles.GLANCE; i++) {
            Files.createFile(frames.resolve(i + ".png"));
        }
        Path far = write("act2/b.scene.json", Scene.DEFAULT.withActors(List.of(FOX.withState("sit"))));
        SceneDocument document = open(write("act1/a.scene.json", Scene.DEFAULT.withActors(List.of(FOX))));

        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));
        save();

        assertThat(read(far, Scene.class).actors()).containsExactly(FOX.withState("rest"));
        assertThat(workspace.notices().all()).isEmpty();
    }

    @Test
    void aSearchThatGivesUpSaysSo() {
        SceneDocument document = open(write("act1/a.scene.json", Scene.DEFAULT.withActors(List.of(FOX))));

        ProjectFiles few = fx(() -> workspace.project().around(document, 1));
        few.all(List.of());

        assertThat(few.doubtAbout(List.of("sit")).orElseThrow())
                .startsWith(folder + " is too large")
                .contains("may still use the name \"sit\"");
    }

    @Test
    void aRenamedPlaneReachesPropsThatTakeItFromTheirTemplate() {
        write(
                "cloud.prop.json",
                PropTemplate.DEFAULT.withProp(
                        Prop.of("", "art.png", Point.ZERO).withAt(null).withPlane("sky")));
        Prop rider = Prop.DEFAULT.withId("rider").withAt(Point.ZERO).withUse(new FilePath("cloud.prop.json"));
        SceneDocument document =
                open(Scene.DEFAULT.withProps(List.of(rider, rider.withId("own").withPlane("far"))));

        fx(() -> renaming().item(document, new ItemRef(ItemKind.PLANE, "sky"), "heavens"));

        assertThat(scene().props()).extracting(Prop::plane).containsExactly("heavens", "far");
    }

    @Test
    void aSceneOutsideTheProjectsFolderFollowsAndAnotherProjectsDoesNot() {
        Path near = write("tale/act2/b.scene.json", leadingTo("../act1/yard/a.scene.json", "gate"));
        Path stranger = write("tale/other/b.scene.json", leadingTo("a.scene.json", "gate"));
        write("tale/other/broken.scene.json", "{\"entry\": \"gate\"".getBytes(StandardCharsets.UTF_8));
        SceneDocument document = openYardWithAGate("tale/act1/yard/a.scene.json");

        fx(() -> renaming().item(document, ItemRef.of(GATE), "door"));
        save();

        assertThat(read(near, Scene.class)).isEqualTo(leadingTo("../act1/yard/a.scene.json", "door"));
        assertThat(read(stranger, Scene.class)).isEqualTo(leadingTo("a.scene.json", "gate"));
        assertThat(workspace.notices().all()).isEmpty();
    }

    @Test
    void aSceneManyFoldersAwayFollowsThoughItWasNeverOpen() {
        String yard = "../../one/two/three/four/five/a.scene.json";
        Path far = write("other/act/b.scene.json", leadingTo(yard, "gate"));
        SceneDocument document = openYardWithAGate(yard.substring(6));
        fx(() -> renaming().item(document, ItemRef.of(GATE), "door"));
        save();

        assertThat(read(far, Scene.class)).isEqualTo(leadingTo(yard, "door"));
    }

    @Test
    void aSceneThatWasOnceOpenFollowsFromAnywhere() {
        String yard = "../one/two/three/four/a.scene.json";
        Path far = write("build/b.scene.json", leadingTo(yard, "gate"));
        SceneDocument document = openYardWithAGate(yard.substring(3));
        open(far);
        run("file.close");
        await(() -> workspace.documents().size() == 1);

        fx(() -> renaming().item(document, ItemRef.of(GATE), "door"));
        save();

        assertThat(read(far, Scene.class)).isEqualTo(leadingTo(yard, "door"));
    }

    @Test
    void theSceneThatSaveAsLeavesTakesTheRenameAloneAndUndoesItToo() {
        Function<String, Scene> stage = state -> Scene.DEFAULT.withActors(List.of(FOX.withState(state)));
        Path old = write("act1/a.scene.json", stage.apply("sit"));
        SceneDocument document = open(old);
        fx(() -> document.apply("Name", scene -> scene.withName("Cave")));
        fx(() -> renaming().rename(document, new StateName(foxFile(), "sit"), "rest"));

        saveAs("act1/copy.scene.json");

        assertThat(notice("took the names").text()).startsWith("a.scene.json");
        assertThat(read(old, Scene.class)).isEqualTo(stage.apply("rest"));
        assertThat(scene()).isEqualTo(stage.apply("rest").withName("Cave"));
        assertThat(cast("fox")).isEqualTo(character("far", "rest"));
        assertThat(document().isModified()).isFalse();

        fx(() -> document().undo());
        save();
        assertThat(read(old, Scene.class)).isEqualTo(stage.apply("sit"));
        assertThat(cast("fox")).isEqualTo(character("far", "sit"));
    }

    @Test
    void saveAsRepeatsNoRenameThatIsSavedOrThatNoOtherFileNeeds() {
        write("b.scene.json", leadingTo("a.scene.json", "gate"));
        SceneDocument document = openYardWithAGate("a.scene.json");
        fx(() -> renaming().item(document, ItemRef.of(GATE), "door"));
        fx(() -> document.add(GATE));
        save();
        Scene saved = scene();
        fx(() -> renaming().item(document, ItemRef.of(GATE), "hatch"));

        saveAs("copy.scene.json");

        assertThat(read(folder.resolve("a.scene.json"), Scene.class)).isEqualTo(saved);
    }

    @Test
    void saveAsAsksWhereAnyOtherEditWouldBreakTheSceneThatItLeaves() {
        Path old = write("act1/a.scene.json", Scene.DEFAULT.withActors(List.of(FOX.withState("sit"))));
        SceneDocument document = open(old);
        fx(() -> document.applyDraft("Stand up", draft -> draft.withScene(Scene.DEFAULT.withActors(List.of(FOX)))
                .withFile(foxFile(), character("far", "rest"))));

        saveAs("act1/copy.scene.json", "Save Both");

        assertThat(dialogs.asked.get(1)).contains("Save a.scene.json as well?", "\"sit\"");
        assertThat(read(old, Scene.class).actors()).containsExactly(FOX);
    }

    private FilePath foxFile() {
        return FilePath.of(folder.resolve("cast/fox.character.json"));
    }

    private RenameFlow renaming() {
        return new RenameFlow(workspace.project(), dialogs, workspace.status(), workspace.notices());
    }

    /** A scene whose entry another scene leads to. Nothing in it points back. */
    private SceneDocument openYardWithAGate(String name) {
        return open(write(name, Scene.DEFAULT.withEntries(List.of(GATE))));
    }

    private static Scene leadingTo(String scene, String entry) {
        return Scene.DEFAULT.withHotspots(List.of(hotspot(new Effect.GoTo(new FilePath(scene), entry))));
    }

    private void saveAs(String name, Object... answers) {
        dialogs.answer(folder.resolve(name));
        dialogs.answer(answers);
        run("file.saveAs");
        await(() -> document().file().equals(FilePath.of(folder.resolve(name))));
    }

    private CharacterSpec cast(String name) {
        return read(folder.resolve("cast/" + name + ".character.json"), CharacterSpec.class);
    }

    private static CharacterSpec character(String secondVariant, String state) {
        return CharacterSpec.DEFAULT.withVariants(List.of(variant("near", state), variant(secondVariant, state)));
    }

    private static Variant variant(String id, String state) {
        State art = State.DEFAULT.withPicture(Picture.of("../art.png"));
        return Variant.DEFAULT.withId(id).withStates(Map.of("idle", art, state, art));
    }

    private static Scene banded(String variant, Actor... actors) {
        return Scene.DEFAULT
                .withActors(List.of(actors))
                .withBands(List.of(new Band(0, variant), new Band(400, "near")));
    }

    private static Scene room(String next) {
        return Edits.addAll(Scene.DEFAULT, List.of(KEY, FOX, hotspot(exitTo(next))));
    }

    private static Effect exitTo(String scene) {
        return new Effect.GoTo(new FilePath(scene + ".scene.json"), null);
    }

    private static Hotspot hotspot(Effect... effects) {
        return Hotspot.DEFAULT
                .withId("door")
                .withPoints(new Bounds(700, 500, 800, 600).corners())
                .withActions(Arrays.stream(effects).map(Action::of).toList());
    }

    private static Step expect(Expectation that) {
        return Step.of(new Step.Expect(that));
    }

    private static Playthrough playthrough(String scene, Step... steps) {
        return Playthrough.DEFAULT.withScene(new FilePath(scene)).withSteps(List.of(steps));
    }
}

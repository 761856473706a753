package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Step;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Variant;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneReloaderTest extends FilesTest {
    private static final int RED = 0xffd03030;

    @Test
    void aChangeOnDiskIsAStepThatCanBeUndone() {
        SceneDocument document = openYard();
        Scene theirs = moved(YARD, "rock", 350);
        write("test.scene.json", theirs);
        await(() -> document.scene().equals(theirs));
        assertThat(document.isModified()).isFalse();

        fx(document::undo);
        assertThat(scene()).isEqualTo(YARD);
        assertThat(document.isModified()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Merge, 120, 350", "Reload, 100, 350", "Keep Mine, 120, 300"})
    void withUnsavedEditsItAsks(String choice, double bush, double rock) {
        openYard();
        move("bush", 120);
        write("test.scene.json", moved(YARD, "rock", 350));
        Notices.Notice notice = notice("changed on disk");
        assertThat(scene()).isEqualTo(moved(YARD, "bush", 120));

        accept(notice, choice);
        save();
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(moved(YARD, "bush", bush), "rock", rock));
        assertThat(dialogs.asked).isEmpty();
    }

    @Test
    void aValueThatBothChangedIsPutToTheUser() {
        openYard();
        move("bush", 120);
        write("test.scene.json", moved(moved(YARD, "bush", 140), "rock", 350));
        accept(notice("changed on disk"), "Merge");
        assertThat(scene()).isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350));

        accept(notice("1 conflict"), "Take Theirs");
        assertThat(scene()).isEqualTo(moved(moved(YARD, "bush", 140), "rock", 350));
    }

    @Test
    void theQuestionGoesWhenTheFileChangesBack() {
        openYard();
        move("bush", 120);
        write("test.scene.json", moved(YARD, "rock", 350));
        notice("changed on disk");

        write("test.scene.json", YARD);
        await(() -> workspace.notices().all().isEmpty());
        assertThat(scene()).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void undoNeverTakesBackWhatSomeoneElseSavedInALinkedFile() {
        SceneDocument document = openYard();
        Path file = write("walls.tileset.json", Tileset.DEFAULT);
        Tileset small = Tileset.DEFAULT.withSize(new Size(8, 8));
        fx(() -> document.applyDraft("Size", draft -> draft.withFile(FilePath.of(file), small)));
        move("bush", 120);
        save();
        Tileset theirs = TileEdits.addColor(small);
        write("walls.tileset.json", theirs);
        await(() -> theirs.equals(document.committed().files().get(FilePath.of(file))));

        fx(document::undo);
        save();

        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        assertThat(read(file, Tileset.class)).isEqualTo(theirs);
    }

    @Test
    void aDeletedFileCountsAsUnsavedWork() throws IOException {
        SceneDocument document = openYard();
        Files.delete(yardFile());
        notice("no longer on disk");
        assertThat(document.isModified()).isTrue();

        save();
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        await(() -> workspace.notices().all().isEmpty());
    }

    @Test
    void aBrokenFileLeavesTheSceneAloneUntilItIsMended() {
        SceneDocument document = openYard();
        write("test.scene.json", "{\n<<<<<<< HEAD".getBytes(StandardCharsets.UTF_8));
        notice("cannot be read. Line 2");
        assertThat(scene()).isEqualTo(YARD);

        write("test.scene.json", moved(YARD, "rock", 350));
        await(() -> !document.isModified());
        assertThat(scene()).isEqualTo(moved(YARD, "rock", 350));
    }

    @Test
    void theOldPictureStaysUntilTheNewOneIsWhole() throws IOException {
        SceneDocument document = openYard();
        byte[] repainted = Files.readAllBytes(picture("elsewhere.png", 40, 30, RED));
        Path bush = folder.resolve("art/bush.png");
        Files.write(bush, Arrays.copyOf(repainted, repainted.length / 2));
        await(() -> document.assetRevisionProperty().get() > 0);
        assertThat(fx(this::colourOfBush)).isEqualTo(GREEN);

        Files.write(bush, repainted);
        await(() -> colourOfBush() == RED);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aPictureThatIsBackAtItsFirstSizeTakesTheOfferAway() {
        picture("yard.png", 80, 60, GREEN);
        Prop cart = Prop.of("cart", "yard.png", Point.ZERO);
        Prop lamp = Prop.of("lamp", "yard.png", new Point(1.125, 0)).withParent("cart");
        SceneDocument document = open(Scene.DEFAULT.withProps(List.of(cart, lamp)));
        picture("yard.png", 160, 120, RED);
        notice("was 80 × 60 and is now 160 × 120");

        picture("yard.png", 80, 60, GREEN);

        await(() -> document.world().prop("cart").sprite().width() == 80);
        assertThat(fx(() -> List.copyOf(workspace.notices().all()))).isEmpty();
    }

    @Test
    void aRescaleGivesACutOutAMaskOfTheNewSize() {
        picture("yard.png", 80, 60, GREEN);
        picture("all.png", 80, 60, 0xffffffff);
        Prop masked = Prop.of("wall", "yard.png", Point.ZERO).withMask(new FilePath("all.png"));
        SceneDocument document = open(
                Edits.addAll(Scene.DEFAULT.withView(new Size(80, 60)), List.of(Plane.of("yard", "yard.png"), masked)));
        picture("yard.png", 160, 120, RED);

        accept(notice("was 80 × 60 and is now 160 × 120"), "Rescale");

        Sprite sprite = fx(() -> document.world().prop("wall").sprite());
        assertThat(sprite.problem()).isNull();
        assertThat(sprite.bounds()).isEqualTo(new Bounds(0, 0, 160, 120));
    }

    @Test
    void aRescaleMovesThePointsThatOtherFilesHoldOfThatSceneAlone() {
        picture("yard.png", 80, 60, GREEN);
        write("hall.scene.json", Scene.DEFAULT);
        FilePath hall = new FilePath("hall.scene.json");
        Hotspot exit = Hotspot.DEFAULT.withId("exit").withActions(List.of(Action.of(new Effect.GoTo(hall, null))));
        Function<Point, GameSpec> game = at -> GameSpec.DEFAULT
                .withScene(new FilePath("test.scene.json"))
                .withNothingFits(List.of(
                        Action.of(new Effect.WalkTo(new Waypoint(new Point(7, 7), null), null)),
                        Action.of(new Effect.SlideTo("cart", at, 1, Effect.SlideTo.DEFAULT.ease()))));
        Function<Point, Playthrough> walk = at -> Playthrough.DEFAULT
                .withScene(new FilePath("test.scene.json"))
                .withSteps(List.of(
                        Step.of(new Step.Click(at, null, null)),
                        Step.of(new Step.Expect(
                                Expectation.DEFAULT.withScene(hall).withAt(new Point(5, 5))))));
        FilePath gameFile = FilePath.of(write("test.game.json", game.apply(new Point(30, 20))));
        FilePath walkFile = FilePath.of(write("test.playthrough.json", walk.apply(new Point(10, 20))));
        SceneDocument document = open(Edits.addAll(
                Scene.DEFAULT.withView(new Size(80, 60)),
                List.of(Plane.of("yard", "yard.png"), Prop.of("cart", "yard.png", Point.ZERO), exit)));
        picture("yard.png", 160, 120, RED);

        accept(notice("was 80 × 60 and is now 160 × 120"), "Rescale");

        assertThat(fx(() -> document.linkedFiles().unsaved()))
                .isEqualTo(Map.of(gameFile, game.apply(new Point(60, 40)), walkFile, walk.apply(new Point(20, 40))));
        fx(document::undo);
        assertThat(fx(document::isModified)).isFalse();
    }

    @Test
    void aRescaleKeepsTheFootOfAWallOnAScaledBackdrop() {
        picture("yard.png", 160, 120, GREEN);
        Plane yard = Plane.of("yard", "yard.png")
                .withContent(new PlaneContent.Image(Picture.of("yard.png")).withScale(new Factor(0.5, 0.5)))
                .withBaseline(new Baseline.Flat(40));
        Plane floor = Plane.DEFAULT
                .withId("floor")
                .withContent(new PlaneContent.Group())
                .withBaseline(new Baseline.Flat(15));
        open(Scene.DEFAULT.withView(new Size(80, 60)).withPlanes(List.of(yard, floor)));
        picture("yard.png", 320, 240, RED);

        accept(notice("was 160 × 120 and is now 320 × 240"), "Rescale");

        assertThat(scene().view()).isEqualTo(new Size(160, 120));
        assertThat(scene().planes())
                .containsExactly(yard.withBaseline(new Baseline.Flat(80)), floor.withBaseline(new Baseline.Flat(30)));
    }

    @Test
    void aSheetOfTilesThatIsRepaintedLargerScalesItsGridAndTheScene() {
        picture("ground.png", 32, 16, GREEN);
        picture("marks.png", 16, 16, GREEN);
        SheetTile post = SheetTile.DEFAULT.withBaseline(new Baseline.Flat(12));
        TileSheet ground = TileSheet.DEFAULT
                .withId("ground")
                .withPicture(Picture.of("ground.png"))
                .withTiles(Map.of("A1", post));
        TileSheet marks = TileSheet.DEFAULT.withId("marks").withPicture(Picture.of("marks.png"));
        Tileset tileset = Tileset.DEFAULT.withSize(new Size(16, 16)).withSheets(List.of(ground, marks));
        open(Scene.DEFAULT
                .withView(new Size(80, 64))
                .withTileset(tileset)
                .withLevels(List.of(Level.MAIN.withLayers(
                        List.of(TileLayer.DEFAULT.withId("a").withRows(List.of("ground:A1")))))));
        picture("ground.png", 64, 32, RED);

        accept(notice("was 32 × 16 and is now 64 × 32"), "Rescale");

        assertThat(scene().view()).isEqualTo(new Size(160, 128));
        assertThat(scene().tileset())
                .isEqualTo(tileset.withSize(new Size(32, 32))
                        .withSheets(List.of(
                                ground.withTiles(Map.of("A1", post.withBaseline(new Baseline.Flat(24)))),
                                marks.withSize(new Size(16, 16)))));
    }

    @Test
    void aClosedSceneThatSharesTheTilesetIsRescaledToo() {
        picture("ground.png", 32, 16, GREEN);
        Path tiles = write(
                "land.tileset.json",
                Tileset.DEFAULT
                        .withSize(new Size(16, 16))
                        .withSheets(List.of(TileSheet.DEFAULT.withId("ground").withPicture(Picture.of("ground.png")))));
        Scene onLand = Scene.DEFAULT
                .withView(new Size(80, 64))
                .withTileset(new TilesetSource.Shared(new FilePath("land.tileset.json")))
                .withLevels(List.of(Level.MAIN.withLayers(
                        List.of(TileLayer.DEFAULT.withId("a").withRows(List.of("ground:A1"))))));
        Path other = write(
                "other.scene.json",
                onLand.withEntries(List.of(Entry.DEFAULT.withId("door").withAt(new Point(8, 24)))));
        open(onLand);
        picture("ground.png", 64, 32, RED);

        accept(notice("was 32 × 16 and is now 64 × 32"), "Rescale");
        await(() -> scene().view().width() == 160);
        save();

        assertThat(read(tiles, Tileset.class).size()).isEqualTo(new Size(32, 32));
        assertThat(read(other, Scene.class).entries().get(0).at()).isEqualTo(new Point(16, 48));
    }

    @Test
    void aRescaleKeepsAChildOnItsSpotOfThePainting() {
        picture("yard.png", 80, 60, RED);
        picture("art/bush.png", 10, 8, GREEN);
        Prop twin = BUSH.withId("twin").withParent(BUSH.id()).withAt(new Point(10, 0));
        open(Scene.DEFAULT
                .withView(new Size(80, 60))
                .withPlanes(List.of(Plane.of("yard", "yard.png")))
                .withProps(List.of(BUSH.withAt(new Point(45, 42)), twin)));
        picture("yard.png", 160, 120, RED);

        accept(notice("was 80 × 60 and is now 160 × 120"), "Rescale");

        assertThat(scene().props()).containsExactly(BUSH.withAt(new Point(95, 92)), twin.withAt(new Point(20, 0)));
    }

    @Test
    void aLargerPaintingOffersOneUndoableRescale() {
        picture("yard.png", 80, 60, GREEN);
        picture("art/bush.png", 10, 8, GREEN);
        List<Point> triangle = List.of(new Point(10, 10), new Point(30, 10), new Point(20, 40));
        Prop pillar =
                Prop.of("pillar", "yard.png", Point.ZERO).withCut(triangle).withBaseline(new Baseline.Flat(38));
        Scene sketch = Edits.addAll(
                Scene.DEFAULT.withView(new Size(80, 60)),
                List.of(
                        Plane.of("yard", "yard.png"),
                        pillar,
                        BUSH.withAt(new Point(45, 42)),
                        new Band(25, "near"),
                        WalkArea.DEFAULT.withId("grass").withPoints(triangle)));
        SceneDocument document = open(sketch);
        picture("yard.png", 160, 120, RED);
        Notices.Notice offer = notice("was 80 × 60 and is now 160 × 120");
        assertThat(scene()).isEqualTo(sketch);

        accept(offer, "Rescale");
        List<Point> doubled = List.of(new Point(20, 20), new Point(60, 20), new Point(40, 80));
        assertThat(scene().view()).isEqualTo(new Size(160, 120));
        assertThat(scene().bands()).containsExactly(new Band(50, "near"));
        assertThat(scene().walk().get(0).points()).isEqualTo(doubled);
        // The bush stood at (50, 50), and stands at (100, 100) at its old size.
        assertThat(scene().props())
                .containsExactly(
                        pillar.withCut(doubled).withBaseline(new Baseline.Flat(76)), BUSH.withAt(new Point(95, 92)));

        fx(document::undo);
        assertThat(scene()).isEqualTo(sketch);
    }

    @Test
    void aLargerPropKeepsItsPlaceAndScalesItsTemplate() {
        picture("art/bush.png", 40, 30, GREEN);
        Prop look = Prop.of("", "art/bush.png", Point.ZERO).withBaseline(new Baseline.Flat(25));
        Path template = write("bush.prop.json", PropTemplate.DEFAULT.withProp(look));
        open(Edits.add(
                Scene.DEFAULT,
                Prop.DEFAULT
                        .withId("bush")
                        .withUse(new FilePath("bush.prop.json"))
                        .withAt(new Point(100, 200))));
        picture("art/bush.png", 80, 60, GREEN);
        accept(notice("is now 80 × 60"), "Rescale");
        save();

        assertThat(scene().view()).isEqualTo(Scene.DEFAULT.view());
        assertThat(scene().props().get(0).at()).isEqualTo(new Point(80, 170));
        assertThat(read(template, PropTemplate.class).prop().baseline()).isEqualTo(new Baseline.Flat(50));
    }

    @Test
    void aTemplateThatTwoOpenScenesUseIsScaledOnce() {
        picture("art/bush.png", 40, 30, GREEN);
        Path template = write(
                "bush.prop.json",
                PropTemplate.DEFAULT.withProp(
                        Prop.of("", "art/bush.png", Point.ZERO).withBaseline(new Baseline.Flat(25))));
        Scene user = Edits.add(
                Scene.DEFAULT,
                Prop.DEFAULT
                        .withId("bush")
                        .withUse(new FilePath("bush.prop.json"))
                        .withAt(new Point(100, 200)));
        Path other = write("other.scene.json", user);
        open(other);
        open(user);

        picture("art/bush.png", 80, 60, GREEN);
        await(() -> workspace.notices().all().size() == 2);
        accept(notice("is now 80 × 60"), "Rescale");
        run("file.saveAll");
        await(() -> workspace.documents().stream().noneMatch(SceneDocument::isModified));

        assertThat(workspace.notices().all()).isEmpty();
        assertThat(read(other, Scene.class).props().get(0).at()).isEqualTo(new Point(80, 170));
        assertThat(read(template, PropTemplate.class).prop().baseline()).isEqualTo(new Baseline.Flat(50));
    }

    @Test
    void aSheetAtTwiceTheSizeScalesItsGridAndFeetAndOneWithMoreFramesDoesNot() {
        picture("idle.png", 40, 30, GREEN);
        picture("walk.png", 40, 30, GREEN);
        Function<String, State> sheet = image -> State.DEFAULT
                .withPicture(Picture.of(image).withFrames(new Frames.Grid(20, 30)))
                .withFeet(new Point(10, 25));
        Path fox = write(
                "fox.character.json",
                CharacterSpec.DEFAULT.withVariants(List.of(Variant.DEFAULT
                        .withId("near")
                        .withStates(Map.of("idle", sheet.apply("idle.png"), "walk", sheet.apply("walk.png"))))));
        SceneDocument document =
                open(Scene.DEFAULT.withActors(List.of(Actor.of("fox", "fox.character.json", new Point(50, 50)))));

        picture("walk.png", 80, 30, GREEN);
        await(() -> document.assetRevisionProperty().get() > 0);
        assertThat(workspace.notices().all()).isEmpty();
        picture("idle.png", 80, 60, GREEN);
        accept(notice("idle.png was 40 × 30"), "Rescale");
        save();

        assertThat(read(fox, CharacterSpec.class).variants().get(0).states())
                .containsEntry("walk", sheet.apply("walk.png"))
                .containsEntry(
                        "idle",
                        State.DEFAULT
                                .withPicture(Picture.of("idle.png").withFrames(new Frames.Grid(40, 60)))
                                .withFeet(new Point(20, 50)));
    }

    private int colourOfBush() {
        Bitmap bitmap = document().world().prop("bush").sprite().frames().get(0).bitmap();
        return bitmap.pixels()[bitmap.width() * (bitmap.height() / 2) + bitmap.width() / 2];
    }
}

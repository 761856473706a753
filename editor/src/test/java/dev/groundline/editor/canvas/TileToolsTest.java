package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.SheetMarks;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Action;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Step;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TileToolsTest extends CanvasTest {
    @Test
    void paintsTilesOnALevelAndOnAPlane() {
        Map<String, TileKind> kinds = Map.of(
                "#", TileKind.DEFAULT.withColor(new Rgba(WOOD)), "🌱", TileKind.DEFAULT.withColor(new Rgba(GRASS)));
        Plane trim = Plane.of("trim", PlaneContent.Tiles.DEFAULT).withAt(new Point(0, 200));
        show(Scene.DEFAULT
                .withView(new Size(500, 400))
                .withTileset(Tileset.DEFAULT.withSize(new Size(100, 100)).withKinds(kinds))
                .withPlanes(List.of(trim)));
        takeLetter("#");

        take(KeyCode.U, "rectangle");
        stroke(50, 50, 450, 350, 350, 250);
        assertThat(tiles()).containsExactly("####", "####", "####");

        take(KeyCode.E, "erase");
        stroke(150, 150, 250, 150);
        take(KeyCode.G, "fill");
        takeLetter("🌱");
        click(150, 150);
        assertThat(tiles()).containsExactly("####", "#🌱🌱#", "####");
        assertThat(artAt(250, 150)).isEqualTo(GRASS);

        take(KeyCode.I, "pick");
        click(350, 150);
        take(KeyCode.B, "brush");
        stroke(450, 50, 450, 350, 530, 350);
        assertThat(tiles()).containsExactly("#####", "#🌱🌱##", "#####", "    #");
        assertThat(steps()).hasSize(4);

        fx(() -> document().select(ItemRef.of(trim)));
        click(150, 350);
        assertThat(scene().planes().get(0).content()).isEqualTo(new PlaneContent.Tiles(List.of("", " #")));
    }

    @Test
    void aNewTilePlaneIsSeenOverATiledGround() {
        Map<String, TileKind> kinds = Map.of(
                "#", TileKind.DEFAULT.withColor(new Rgba(WOOD)), "r", TileKind.DEFAULT.withColor(new Rgba(NEAR)));
        show(yard().withTileset(Tileset.DEFAULT.withSize(new Size(100, 100)).withKinds(kinds))
                .withLevels(List.of(Level.MAIN.withTiles(List.of("####")))));
        run("add.plane.tiles");
        takeLetter("r");
        take(KeyCode.B, "brush");

        click(150, 50);

        assertThat(artAt(150, 50)).isEqualTo(NEAR);
        assertThat(tiles()).containsExactly("####");
    }

    @Test
    void theBrushNeedsATileOfThisSceneAndIgnoresALockedNamesake() {
        Tileset tileset = Tileset.DEFAULT
                .withSize(new Size(100, 100))
                .withKinds(Map.of("#", TileKind.DEFAULT.withColor(new Rgba(WOOD))));
        show(yard().withTileset(tileset)
                .withLevels(List.of(Level.DEFAULT.withId("ground")))
                .withWalk(List.of(WalkArea.DEFAULT.withId("ground").withPoints(points(0, 0, 9, 0, 9, 9)))));
        fx(() -> document().viewState().locked().toggle("ground"));
        take(KeyCode.B, "brush");

        takeLetter("x");
        click(150, 50);
        assertThat(steps()).isEmpty();

        takeLetter("#");
        click(150, 50);

        assertThat(tiles()).containsExactly(" #");
    }

    @Test
    void aStairFromTheLevelAboveIsMarkedUntilItsOtherHalfIsPainted() {
        TileKind wood = TileKind.DEFAULT.withColor(new Rgba(WOOD));
        show(Scene.DEFAULT
                .withView(new Size(500, 400))
                .withTileset(Tileset.DEFAULT
                        .withSize(new Size(100, 100))
                        .withKinds(Map.of("<", wood.withUp(true), ">", wood.withDown(true))))
                .withLevels(List.of(
                        Level.DEFAULT.withId("floor"),
                        Level.DEFAULT.withId("loft").withTiles(List.of("", "  >")))));
        takeLetter("<");
        take(KeyCode.B, "brush");
        assertThat(marks(OverlayMark.Label.class))
                .filteredOn(label -> label.text().equals("Paint a stair up to loft"))
                .extracting(OverlayMark.Label::at)
                .containsExactly(new Point(250, 100));

        click(250, 150);

        assertThat(marks(OverlayMark.Label.class))
                .extracting(OverlayMark.Label::text)
                .containsExactly("Level: floor");
    }

    @Test
    void aPickedBlockIsStampedAndFillsAsAPattern() {
        Map<String, TileKind> kinds = Map.of(
                "a", TileKind.DEFAULT.withColor(new Rgba(WOOD)), "b", TileKind.DEFAULT.withColor(new Rgba(GRASS)));
        show(Scene.DEFAULT
                .withView(new Size(500, 400))
                .withTileset(Tileset.DEFAULT.withSize(new Size(100, 100)).withKinds(kinds))
                .withLevels(List.of(Level.DEFAULT.withId("floor").withTiles(List.of("ab", "b", "", "bbbbb")))));
        take(KeyCode.I, "pick");
        stroke(50, 50, 150, 150);
        take(KeyCode.B, "brush");

        hover(350, 250);
        assertThat(marks(OverlayMark.Figure.class))
                .extracting(OverlayMark.Figure::bounds)
                .containsExactly(new Bounds(300, 200, 500, 400));
        click(350, 250);
        assertThat(tiles()).as("the block's gap erases nothing").containsExactly("ab", "b", "   ab", "bbbbb");

        run("edit.undo");
        take(KeyCode.G, "fill");
        click(250, 50);
        assertThat(tiles()).containsExactly("ababa", "b b b", "ababa", "bbbbb");
    }

    @Test
    void aStrokeFromOutsideMakesTheSceneGrowAndNothingSeemsToMove() {
        showMap(TileLayer.DEFAULT.withRows(List.of("A1")));
        fx(() -> {
            document()
                    .apply(
                            "Add",
                            scene -> scene.withEntries(
                                    List.of(Entry.DEFAULT.withId("door").withAt(new Point(20, 20)))));
            state().paint().set(TileStamp.of(Cell.of("s", 1, 0)));
        });
        take(KeyCode.B, "brush");
        Point2D before = fx(() -> canvas().screenPointOf(new Point(20, 20)));

        stroke(180, 20, 260, 20);
        assertThat(scene().extent()).as("a stroke from inside stays there").isEqualTo(new Size(200, 200));
        click(260, 60);
        click(-20, 20);

        assertThat(scene().extent()).isEqualTo(new Size(320, 200));
        assertThat(scene().entries().get(0).at()).isEqualTo(new Point(60, 20));
        assertThat(fx(() -> canvas().screenPointOf(new Point(60, 20)))).isEqualTo(before);
        assertThat(List.of(artAt(20, 20), artAt(60, 20), artAt(300, 60))).containsExactly(WOOD, GRASS, WOOD);
    }

    @Test
    void growingAtTheLeftMovesThePointsInOtherFilesAndIsUndoneWithoutAJump() {
        Function<Point, GameSpec> game = at -> GameSpec.DEFAULT
                .withScene(new FilePath("test.scene.json"))
                .withNothingFits(List.of(Action.of(new Effect.WalkTo(new Waypoint(at, null), null))));
        Function<Point, Playthrough> walk = at -> Playthrough.DEFAULT
                .withScene(new FilePath("test.game.json"))
                .withSteps(List.of(
                        Step.of(new Step.Click(at, null, null)),
                        Step.of(new Step.Expect(Expectation.DEFAULT.withAt(at)))));
        FilePath gameFile = FilePath.of(write("test.game.json", game.apply(new Point(30, 20))));
        FilePath walkFile = FilePath.of(write("test.playthrough.json", walk.apply(new Point(10, 20))));
        showMap(TileLayer.DEFAULT.withRows(List.of("A1")));
        fx(() -> state().paint().set(TileStamp.of(Cell.of("s", 1, 0))));
        take(KeyCode.B, "brush");
        Point2D before = fx(() -> canvas().screenPointOf(new Point(20, 20)));

        click(-20, 20);
        assertThat(fx(() -> document().linkedFiles().unsaved()))
                .isEqualTo(Map.of(gameFile, game.apply(new Point(70, 20)), walkFile, walk.apply(new Point(50, 20))));

        run("edit.undo");
        settle();
        assertThat(fx(() -> document().isModified())).isFalse();
        assertThat(fx(() -> canvas().screenPointOf(new Point(20, 20)))).isEqualTo(before);
    }

    @Test
    void cellsAreSelectedMovedCopiedAndDeleted() {
        showMap(TileLayer.DEFAULT.withRows(List.of("A1 B1")));
        run("tool.cells");

        stroke(20, 20, 60, 20);
        stroke(20, 20, 60, 60);
        assertThat(rows()).containsExactly("", ". A1 B1");

        run("edit.cut");
        assertThat(rows()).isEmpty();
        run("edit.paste");
        push(KeyCode.Y);
        await(() -> ((TileStamp) state().paint().get()).text().equals("B1h A1h"));
        click(140, 100);

        assertThat(rows()).containsExactly("", "", ".*3 B1h A1h");
        assertThat(steps()).containsExactly("Move tiles", "Cut tiles", "Paint tiles");
    }

    @Test
    void aThingIsPickedUpAndErasedWhole() {
        showMap(TileLayer.DEFAULT.withPlace(TileLayer.Place.SORTED).withRows(List.of("A1^1 B1^1 A1^1", "A2 B2 A2")));
        take(KeyCode.I, "pick");
        click(60, 20);
        take(KeyCode.E, "erase");
        click(20, 60);
        take(KeyCode.B, "brush");
        click(20, 140);

        assertThat(rows()).containsExactly(".*2 A1^1", ".*2 A2", "", "A1^1 B1^1", "A2 B2");
    }

    @Test
    void aRandomLineFollowsTheWeightsOnAnIsometricGrid() {
        showMap(TileLayer.DEFAULT);
        fx(() -> {
            document()
                    .apply(
                            "Weigh",
                            scene -> scene.withTileset(SheetMarks.change(
                                    TileEdits.withGrid((Tileset) scene.tileset(), GridShape.ISOMETRIC),
                                    List.of(Cell.of("s", 0, 0)),
                                    (cell, tile) -> tile.withWeight(0))));
            state().paint()
                    .set(TileStamp.ofSheet(
                            Map.of(new CellIndex(0, 0), Cell.of("s", 0, 0), new CellIndex(1, 0), Cell.of("s", 1, 0))));
            state().layer().set("layer");
        });
        run("tiles.random");
        run("tool.line");

        stroke(100, 10, 100, 90, 160, 40);

        assertThat(rows()).containsExactly("B1*4");
    }

    /** A scene of 5 by 5 cells, and a sheet with a column of grass and a column of wood. */
    private void showMap(TileLayer layer) {
        write(
                "s.png",
                PngWriter.write(new Bitmap(
                        80,
                        80,
                        IntStream.range(0, 80 * 80)
                                .map(i -> i % 80 < 40 ? GRASS : WOOD)
                                .toArray())));
        show(Scene.DEFAULT
                .withView(new Size(200, 200))
                .withTileset(Tileset.DEFAULT
                        .withSize(new Size(40, 40))
                        .withSheets(List.of(TileSheet.DEFAULT.withId("s").withPicture(Picture.of("s.png")))))
                .withLevels(List.of(
                        Level.MAIN.withLayers(List.of(layer.withId("layer").withSheet("s"))))));
    }

    private TileToolState state() {
        return workspace.tools().tiles();
    }

    private List<String> rows() {
        return scene().levels().get(0).layers().get(0).rows();
    }

    private void takeLetter(String letter) {
        fx(() -> workspace.tools().tiles().paint().set(TileStamp.of(Cells.ofLetter(letter.codePointAt(0)))));
    }

    private List<String> tiles() {
        return scene().levels().get(0).tiles();
    }
}

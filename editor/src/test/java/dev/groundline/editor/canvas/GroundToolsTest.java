package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Level;
import dev.groundline.scene.Link;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GroundToolsTest extends CanvasTest {
    @Test
    void drawsAndReshapesAreasAndShowsTheRoute() {
        Scene yard = yard().withProps(List.of());
        show(yard.withActors(List.of(yard.actors().get(0).withAt(new Point(50, 200)))));
        take(KeyCode.W, "area");

        click(20, 20);
        click(500, 20);
        click(300, 100);
        push(KeyCode.BACK_SPACE);
        click(500, 380);
        click(20, 380);
        click(20, 20);
        assertThat(scene().walk().get(0).points()).isEqualTo(points(20, 20, 500, 20, 500, 380, 20, 380));

        stroke(500, 100, 540, 110);
        stroke(20, 380, 10, 390);
        doubleClick(500, 20);
        assertThat(scene().walk().get(0).points()).isEqualTo(points(20, 20, 540, 110, 500, 380, 10, 390));

        take(KeyCode.O, "obstacle");
        stroke(150, 150, 250, 250);
        assertThat(scene().walk().get(1).blocked()).isTrue();

        take(KeyCode.R, "route");
        hover(350, 200);
        label("324 px");

        click(50, 180);
        click(300, 300);
        click(400, 200);
        assertThat(scene().actors().get(0).patrol()).containsExactly(new Waypoint(300, 300), new Waypoint(400, 200));
        stroke(300, 300, 320, 330);
        assertThat(scene().actors().get(0).patrol()).startsWith(new Waypoint(320, 330));
    }

    @Test
    void aFootprintIsKeptInThePixelsOfAFlippedAndScaledPicture() {
        Scene yard = yard();
        show(yard.withProps(List.of(yard.props().get(0).withFlip(Axes.X).withScale(Factor.of(2)))));
        take(KeyCode.F, "footprint");

        click(230, 150);
        stroke(170, 200, 250, 240);
        assertThat(prop("post").footprint()).isEqualTo(points(60, 60, 20, 60, 20, 80, 60, 80));
        stroke(200, 220, 220, 220);
        assertThat(prop("post").footprint()).startsWith(new Point(50, 60));

        Point remove = label("Remove the footprint");
        click(remove.x(), remove.y());
        assertThat(prop("post").footprint()).isNull();
        push(KeyCode.SHIFT, KeyCode.F);
        await(() -> prop("post").footprint() != null);
    }

    @Test
    void linksTwoLevels() {
        show(yard().withLevels(List.of(Level.DEFAULT.withId("yard"), Level.DEFAULT.withId("roof"))));
        take(KeyCode.L, "link");

        click(400, 300);
        push(KeyCode.PAGE_UP);
        label("Level: roof");
        click(400, 150);
        stroke(400, 150, 420, 140);

        Link link = scene().links().get(0);
        assertThat(link.from())
                .isEqualTo(Link.End.DEFAULT.withAt(new Point(400, 300)).withLevel("yard"));
        assertThat(link.to())
                .isEqualTo(Link.End.DEFAULT.withAt(new Point(420, 140)).withLevel("roof"));
    }

    @Test
    void paintsTilesOnALevelAndOnAPlane() {
        Map<String, TileKind> kinds = Map.of(
                "#", TileKind.DEFAULT.withColor(new Rgba(WOOD)), "🌱", TileKind.DEFAULT.withColor(new Rgba(GRASS)));
        Plane trim = Plane.of("trim", PlaneContent.Tiles.DEFAULT).withAt(new Point(0, 200));
        show(Scene.DEFAULT
                .withView(new Size(500, 400))
                .withTileset(Tileset.DEFAULT.withSize(new Size(100, 100)).withKinds(kinds))
                .withPlanes(List.of(trim)));
        fx(() -> workspace.tools().tileKind().set("#"));

        take(KeyCode.U, "rectangle");
        stroke(50, 50, 450, 350, 350, 250);
        assertThat(tiles()).containsExactly("####", "####", "####");

        take(KeyCode.E, "erase");
        stroke(150, 150, 250, 150);
        take(KeyCode.G, "fill");
        fx(() -> workspace.tools().tileKind().set("🌱"));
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
    void aSlippedPenStillPlacesACornerAndUndoTakesOneBack() {
        show(yard());
        stroke(230, 200, 250, 200);
        take(KeyCode.W, "area");

        stroke(40, 40, 45, 44);
        click(140, 40);
        click(140, 140);
        click(90, 110);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        push(KeyCode.ENTER);

        await(() -> !scene().walk().isEmpty());
        assertThat(scene().walk().get(0).points()).isEqualTo(points(40, 40, 140, 40, 140, 140));
        assertThat(steps()).containsExactly("Move post", "Add ground");
    }

    @Test
    void aRemovedFootprintLeavesNoKeyBehind() {
        show(yard());
        click(230, 200);
        run("tool.suggestFootprint");
        take(KeyCode.F, "footprint");

        type(KeyCode.DELETE, 2);
        await(() -> steps().size() > 1);
        assertThat(scene().props()).isEqualTo(yard().props());
        assertThat(steps()).hasSize(2);
    }

    @Test
    void aNewTilePlaneIsSeenOverATiledGround() {
        Map<String, TileKind> kinds = Map.of(
                "#", TileKind.DEFAULT.withColor(new Rgba(WOOD)), "r", TileKind.DEFAULT.withColor(new Rgba(NEAR)));
        show(yard().withTileset(Tileset.DEFAULT.withSize(new Size(100, 100)).withKinds(kinds))
                .withLevels(List.of(Level.MAIN.withTiles(List.of("####")))));
        run("add.plane.tiles");
        fx(() -> workspace.tools().tileKind().set("r"));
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

        fx(() -> workspace.tools().tileKind().set("x"));
        click(150, 50);
        assertThat(steps()).isEmpty();

        fx(() -> workspace.tools().tileKind().set("#"));
        click(150, 50);

        assertThat(tiles()).containsExactly(" #");
    }

    @Test
    void cornersInASlantedRowMakeNoArea() {
        show(yard());
        take(KeyCode.W, "area");

        click(20, 20);
        click(60, 40);
        click(140, 80);
        push(KeyCode.ENTER);
        click(20, 80);
        click(20, 20);

        assertThat(scene().walk())
                .extracting(WalkArea::points)
                .containsExactly(points(20, 20, 60, 40, 140, 80, 20, 80));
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
        fx(() -> workspace.tools().tileKind().set("<"));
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

    private List<String> tiles() {
        return scene().levels().get(0).tiles();
    }
}

package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.backdrop.Crest;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;

class LandscapeToolsTest extends CanvasTest {
    /** A view 300 wide on the yard, whose camera can go 260 px, with a ridge at half the speed. */
    private Scene wideYard() {
        picture("ridge.png", 500, 60, FAR);
        Plane ridge = Plane.of("ridge", "ridge.png").withAt(new Point(0, 40)).withParallax(Factor.of(0.5));
        return Edits.add(yard().withView(new Size(300, 400)).withSize(new Size(560, 400)), ridge);
    }

    @Test
    void layersThatAreDroppedTogetherBecomeALandscapeInOneStep() {
        List<Path> layers =
                List.of(layer("l10", 0, 0), layer("l1", 200, 0), layer("l9", 150, 0.2), layer("l2", 100, 0));
        show(Scene.DEFAULT);

        dropOnCanvas(layers, 300, 200);
        await(() -> !scene().planes().isEmpty());

        assertThat(scene().planes())
                .extracting(Plane::id, plane -> plane.parallax().x(), Plane::repeat)
                .containsExactly(
                        tuple("l10", 0.0, Axes.NONE),
                        tuple("l9", 0.19, Axes.NONE),
                        tuple("l2", 0.54, Axes.X),
                        tuple("l1", 1.0, Axes.X));
        assertThat(List.of(scene().view(), scene().extent())).containsExactly(new Size(400, 240), new Size(1200, 240));
        assertThat(steps()).containsExactly("Add 4 planes");

        clickOn("Reverse Their Order");
        await(() -> scene().planes().get(0).id().equals("l1"));
        clickOn("Add as Props Instead");
        await(() -> scene().props().size() == 4);
        assertThat(scene().planes()).isEmpty();
        assertThat(steps()).hasSize(1);
    }

    @Test
    void layersWithoutNumbersAreStackedByTheirWordsAndCoverageAndStartASceneOfTheirOwn() {
        List<FilePath> layers = Stream.of(
                        layer("reeds", 190, 0),
                        layer("Foreground", 60, 0),
                        layer("wash", 0, 0),
                        layer("wood", 120, 0),
                        layer("farPeaks", 150, 0))
                .map(FilePath::of)
                .toList();

        fx(() -> editor.files().opening().openAll(layers));
        await(() -> workspace.active().isPresent());

        assertThat(scene().planes())
                .extracting(Plane::id)
                .containsExactly("wash", "far-peaks", "wood", "reeds", "foreground");
    }

    @Test
    void smallPicturesThatAreDroppedTogetherAreProps() {
        show(yard());
        dropOnCanvas(List.of(layer("a", 100, 0), folder.resolve("post.png")), 300, 200);
        await(() -> scene().props().size() == 3);
        assertThat(scene().planes()).hasSize(1);
    }

    @Test
    void severalShortPlanesShareOneLabelAndRepeatTogether() {
        Scene scene = wideYard();
        picture("ridge.png", 352, 60, FAR);
        Plane ridge = scene.planes().get(1);
        show(Edits.addAll(scene, List.of(ridge.withId("second"), ridge.withId("third"))));

        label("3 planes run out");
        assertThat(marks(OverlayMark.Label.class))
                .noneMatch(label -> label.text().contains("runs out here"));
        Point show = label("Show ridge");
        click(show.x(), show.y());
        label("ridge runs out here");
        Point one = label("Repeat");
        click(one.x(), one.y());
        label("2 planes run out");
        Point all = label("Repeat them all");
        click(all.x(), all.y());

        assertThat(scene().planes().subList(1, 4)).extracting(Plane::repeat).containsOnly(Axes.X);
        assertThat(steps()).containsExactly("Repeat ridge", "Repeat planes");
    }

    @Test
    void aPlaneThatSpansTheViewIsDuplicatedInPlaceAndASmallOneAside() {
        Scene yard = yard();
        show(Edits.add(yard, Plane.of("moon", "post.png")));

        for (String id : List.of("lawn", "moon")) {
            fx(() -> document().select(new ItemRef(ItemKind.PLANE, id)));
            run("edit.duplicate");
        }

        assertThat(scene().planes())
                .extracting(Plane::at)
                .containsExactly(Point.ZERO, Point.ZERO, Point.ZERO, new Point(16, 16));
    }

    @Test
    void theCameraFramePreviewsParallaxAndPropsChangePlanesWithoutAJump() {
        show(wideYard());

        stroke(300, 300, 500, 300);
        assertThat(fx(() -> document().world().camera().x())).isEqualTo(200);
        assertThat(fx(() -> document().world().planeOrigin("ridge"))).isEqualTo(new Point(100, 40));
        assertThat(steps()).isEmpty();

        fx(() -> document()
                .apply(
                        "Move",
                        scene -> PlaneMoves.move(
                                document().world(), scene, List.of(ItemRef.of(prop("post"))), "ridge")));
        assertThat(prop("post").at()).isEqualTo(new Point(100, 120));
        assertThat(List.of(artAt(199, 200), artAt(200, 200))).containsExactly(GRASS, WOOD);
        stroke(230, 200, 260, 210);
        assertThat(prop("post").at()).isEqualTo(new Point(130, 130));

        click(400, 300);
        doubleClick(400, 70);
        stroke(350, 70, 350, 90);
        assertThat(scene().planes().get(1).at()).isEqualTo(new Point(0, 60));

        push(KeyCode.K);
        await(() -> document().world().camera().x() < 100);
        push(KeyCode.K);
        await(() -> document().world().camera().x() == 200);
    }

    @Test
    void aDroppedPictureLandsWithTheBaseOfItsPaintUnderThePointer() {
        int[] pixels = new int[40 * 60];
        Arrays.fill(pixels, 0, 40 * 40, NEAR);
        Path bush = write("art/Red Bush.png", PngWriter.write(new Bitmap(40, 60, pixels)));
        show(wideYard());
        stroke(300, 300, 500, 300);

        dropOnCanvas(bush, 400, 300);
        await(() -> scene().props().size() == 2);
        assertThat(prop("red-bush").picture()).isEqualTo(Picture.of("art/Red Bush.png"));
        assertThat(prop("red-bush").baseline()).isEqualTo(new Baseline.Flat(40));
        assertThat(prop("red-bush").position().distanceTo(new Point(380, 260))).isLessThan(2);

        fx(() -> document().select(new ItemRef(ItemKind.PLANE, "ridge")));
        dropOnCanvas(bush, 350, 120);
        await(() -> scene().props().size() == 3);
        assertThat(prop("red-bush-2").plane()).isEqualTo("ridge");
        assertThat(artAt(350, 100)).isEqualTo(NEAR);
    }

    @Test
    void hillsHaveHandlesForHeightAmplitudeAndWavelength() {
        Plane hills = Plane.of("hills", PlaneContent.Hills.DEFAULT).withAt(new Point(0, 250));
        show(Scene.DEFAULT.withView(new Size(560, 400)).withPlanes(List.of(hills)));
        doubleClick(120, 350);

        stroke(100, 210, 100, 190);
        stroke(300, 310, 250, 310);
        stroke(30, 250, 30, 270);

        Plane plane = scene().planes().get(0);
        PlaneContent.Hills shaped = (PlaneContent.Hills) plane.content();
        assertThat(List.of(plane.at().y(), shaped.amplitude(), shaped.wavelength()))
                .containsExactly(270.0, 60.0, 300.0);
        assertThat(Crest.heightAt(shaped, 100)).as("the top stays put").isCloseTo(60, within(0.01));
    }

    @Test
    void aShortPlaneOffersABlankPictureAndAFittedParallax() throws IOException {
        Scene scene = wideYard();
        picture("ridge.png", 352, 60, FAR);
        show(scene);

        dialogs.answer(folder.resolve("wider.png"));
        Point blank = label("Save a blank 430 × 60");
        click(blank.x(), blank.y());
        await(() -> Files.exists(folder.resolve("wider.png")));
        assertThat(PngReader.read(Files.readAllBytes(folder.resolve("wider.png")))
                        .width())
                .isEqualTo(430);

        Point fit = label("Set the parallax");
        click(fit.x(), fit.y());
        assertThat(scene().planes().get(1).parallax().x()).isEqualTo(0.2);
        assertThat(marks(OverlayMark.Label.class))
                .noneMatch(label -> label.text().contains("runs out"));
    }

    @Test
    void theBlankPictureForAScaledPlaneIsInThePicturesOwnPixels() {
        Scene scene = wideYard();
        picture("ridge.png", 176, 30, FAR);
        Plane ridge = scene.planes().get(1);
        PlaneContent doubled = new PlaneContent.Image(Picture.of("ridge.png"), Factor.of(2), Axes.X);
        show(Edits.replace(scene, ItemRef.of(ridge), ridge.withContent(doubled)));

        label("Save a blank 215 × 30");
    }

    @Test
    void theLastOfSeveralPanelsIsMarkedWhereItRunsOut() {
        Scene scene = wideYard();
        picture("ridge.png", 320, 60, FAR);
        picture("panel.png", 40, 60, FAR);
        show(Edits.add(
                scene, Plane.of("panel", "panel.png").withAt(new Point(320, 40)).withParallax(Factor.of(0.5))));

        label("Save a blank 110 × 60");
    }

    @Test
    void theScrubberMovesTimeAndTheMinimapMovesTheCamera() {
        Scene scene = wideYard();
        show(Edits.update(
                scene, ItemRef.of(scene.planes().get(1)), Plane.class, plane -> plane.withDrift(new Point(10, 0))));

        clickOn("#time-scrubber");
        await(() -> document().world().ticks() > 600);
        assertThat(artAt(50, 70)).as("the ridge has drifted away").isEqualTo(GRASS);

        fx(() -> canvas().lookAt(new Point(500, 200), 8));
        settle();
        Node minimap = lookup(".minimap").query();
        moveTo(fx(() -> minimap.localToScreen(20, 20)))
                .press(MouseButton.PRIMARY)
                .moveBy(100, 0)
                .release(MouseButton.PRIMARY);
        await(() -> document().world().camera().x() == 260);
        assertThat(steps()).isEmpty();
    }

    @Test
    void theScatterBrushIsSeededAndNeverStacksProps() {
        show(yard());
        click(230, 200);
        take(KeyCode.S, "scatter");

        stroke(300, 300, 480, 300);
        List<Point> first = scene().props().stream().map(Prop::position).toList();
        assertThat(first).hasSizeGreaterThan(8);
        stroke(480, 300, 300, 300);
        assertThat(steps()).as("the same stroke adds nothing").containsExactly("Scatter props");

        run("edit.undo");
        stroke(480, 300, 400, 300, 300, 300);
        assertThat(scene().props().stream().map(Prop::position)).containsExactlyInAnyOrderElementsOf(first);

        run("edit.undo");
        fx(() -> options().scatterSeed().set(2));
        stroke(300, 300, 480, 300);
        assertThat(scene().props().stream().map(Prop::position).filter(first::contains))
                .containsExactly(new Point(200, 160));
    }

    @Test
    void theScatterBrushStrewsTheChosenPicturesAndNamesOneThatIsBroken() {
        show(yard());
        take(KeyCode.S, "scatter");
        List<String> said = new CopyOnWriteArrayList<>();
        fx(() -> workspace.status().messages().listen(said::add));

        fx(() -> workspace.tools().assets().set(List.of(FilePath.of(write("torn.png", new byte[9])))));
        stroke(300, 300, 480, 300);
        assertThat(said).singleElement().asString().contains("torn.png");
        assertThat(steps()).isEmpty();

        fx(() -> workspace.tools().assets().set(List.of(FilePath.of(picture("fern.png", 30, 30, FAR)))));
        stroke(300, 300, 480, 300);
        assertThat(prop("fern").picture()).isEqualTo(Picture.of("fern.png"));
        assertThat(prop("fern-8").picture()).isEqualTo(Picture.of("fern.png"));
    }

    /** A 400 by 240 layer, painted from a height down. With a slope its ends differ. */
    private Path layer(String name, int top, double slope) {
        int[] pixels = new int[400 * 240];
        Arrays.setAll(pixels, i -> i / 400 >= (int) (top + slope * (i % 400)) ? 0xff000000 | top : 0);
        return write(name + ".png", PngWriter.write(new Bitmap(400, 240, pixels)));
    }

    /** Drags a file from the tool strip's corner, by the system's own drag and drop. */
    private void dropOnCanvas(Path file, double x, double y) {
        dropOnCanvas(List.of(file), x, y);
    }

    private void dropOnCanvas(List<Path> files, double x, double y) {
        Node source = lookup(".zoom-figure").query();
        fx(() -> source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(
                        DataFormat.FILES, files.stream().map(Path::toFile).toList()))));
        var target = fx(() -> canvas().screenPointOf(new Point(x, y)));
        drag(source).moveBy(10, -10).moveTo(target.add(-5, 5)).moveTo(target).drop();
    }
}

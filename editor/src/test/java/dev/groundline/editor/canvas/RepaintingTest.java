package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.canvas.preview.PreviewPane;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Sway;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.Pane;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class RepaintingTest extends CanvasTest {
    @Test
    void theCameraFrameShowsWhatRenderDrawsPixelForPixelAtEachDisplayScale() {
        fx(() -> options().standIn().set(false));
        World world = openDemo("field").world();
        DrawList list = new DrawList();
        fx(() -> {
            world.camera().holdAt(333, 0);
            new Composer(world).compose(new Viewpoint(), list);
        });
        int[] expected = RasterPainter.bitmap(list).pixels();

        for (double scale : new double[] {1, 1.25, 2}) {
            fx(() -> {
                stage.setRenderScaleX(scale);
                stage.setRenderScaleY(scale);
                canvas().lookAt(new Point(733, 300), 1 / scale);
            });
            settle();
            PixelReader art = art().getPixelReader();
            Point corner = fx(() -> canvas().transform().toScreen(new Point(333, 0)));
            int[] shown = expected.clone();
            int left = (int) Math.round(corner.x() * scale);
            int top = (int) Math.round(corner.y() * scale);
            art.getPixels(
                    left + 150, top + 100, 500, 400, PixelFormat.getIntArgbInstance(), shown, 100 * 800 + 150, 800);
            assertThat(differing(shown, expected)).as("at %s", scale).isZero();
        }
    }

    @Test
    void thePreviewPutsOnTheScreenWhatRenderDrawsBitForBit() throws IOException {
        int[] noise = new Random(1).ints(300 * 200).map(Bitmap::premultiply).toArray();
        Files.write(folder.resolve("mist.png"), PngWriter.write(new Bitmap(300, 200, noise)));
        Scene scene = yard().withSmooth(true)
                .withActors(List.of())
                .withProps(IntStream.range(0, 12)
                        .mapToObj(i -> Prop.of("p" + i, i % 3 == 0 ? "post.png" : "mist.png", new Point(23 * i, 17 * i))
                                .withScale(Factor.of(1 + i % 4 * 0.3))
                                .withRotation(i % 2 * 31.0))
                        .toList());
        show(scene);
        run("play.preview");
        layOut();
        PreviewPane preview = lookup(".preview").query();
        Pane pane = fx(() -> (Pane) preview.getCenter());
        // As wide as the pane, so that it is shown at its own size, between thin bars.
        Size view = fx(() -> new Size((int) pane.getWidth(), (int) pane.getHeight() - 10));
        DrawList list = new DrawList();
        fx(() -> {
            document().apply("Fill the pane", before -> before.withView(view));
            preview.session().game().compose(new Viewpoint(), list);
        });
        int[] expected = RasterPainter.bitmap(list).pixels();
        assertThat(expected).hasSize(view.width() * view.height());
        assertThat(IntStream.of(expected).distinct().count()).isGreaterThan(100);

        await(() -> {
            Point2D corner = pane.localToScreen(0, 5);
            Image screen =
                    new Robot().getScreenCapture(null, corner.getX(), corner.getY(), view.width(), view.height());
            return differing(pixelsOf(screen), expected) == 0;
        });
    }

    @Test
    void aViewTooCrowdedForOneFrameIsPaintedWholeOverSeveral() {
        List<Prop> crowd = IntStream.range(0, 40_000)
                .mapToObj(i -> Prop.of("p" + i, "far.png", new Point(i % 200 * 10, Math.floorDiv(i, 200) * 20)))
                .toList();
        open(yard().withSize(new Size(2000, 4000)).withProps(crowd).withActors(List.of()));
        fx(() -> {
            options().standIn().set(false);
            canvas().lookAt(new Point(1000, 2000), 0.1);
            canvas().refresh();
            assertThat(canvas().isCurrent()).isFalse();
        });
        settle();

        assertThat(IntStream.of(pixelsOf(art())).filter(pixel -> pixel == FAR).count())
                .isEqualTo(200 * 400);
    }

    @Test
    void paintingOnlyWhatChangedLeavesTheSamePixelsAsPaintingAll() {
        Scene yard = yard();
        Random random = new Random(7);
        List<Prop> props = IntStream.range(0, 30)
                .mapToObj(i -> randomProp("p" + i, random))
                .toList();
        show(Edits.add(
                        yard.withProps(props),
                        Plane.of("group", PlaneContent.Group.DEFAULT).withAt(new Point(30, -20)))
                .withBands(List.of(new Band(0, "far"), new Band(200, "near"))));

        for (double zoom : new double[] {1, 0.5, 2, 0.3, 0.8, 1.37}) {
            fx(() -> canvas().lookAt(new Point(280, 200), zoom));
            for (int step = 0; step < 12; step++) {
                String id = "added-" + zoom + "-" + step;
                fx(() -> {
                    document().apply("Edit", scene -> randomEdit(scene, id, random));
                    canvas().refresh();
                });
            }
            settle();
            int[] patched = pixelsOf(art());
            fx(() -> {
                canvas().sleep();
                canvas().wake();
            });
            settle();
            assertThat(differing(patched, pixelsOf(art()))).as("at %s", zoom).isZero();
        }
    }

    @Test
    void aSceneThatComesBackToTheFrontIsPaintedWithNoInputAndThenRests() {
        show(yard());
        SceneDocument first = document();
        open(write("other.scene.json", Scene.DEFAULT));
        settle();

        fx(() -> workspace.activeProperty().set(first));

        assertThat(artAt(230, 200)).isEqualTo(WOOD);
        fx(() -> {
            canvas().refresh();
            assertThat(canvas().isCurrent())
                    .as("painting asks for no further frame")
                    .isTrue();
        });
    }

    private static Scene randomEdit(Scene scene, String id, Random random) {
        ItemRef ref = ItemRef.of(scene.props().get(random.nextInt(scene.props().size())));
        return switch (random.nextInt(6)) {
            case 0 -> Edits.add(scene, randomProp(id, random));
            case 1 -> Edits.remove(scene, List.of(ref));
            case 2 -> Edits.replace(scene, ref, randomProp(ref.id(), random));
            case 3 -> ItemMoves.by(scene, List.of(new ItemRef(ItemKind.ACTOR, "hero")), new Point(20, -30));
            case 4 -> scene.withRamp(Ramp.DEFAULT.withFar(Ramp.DEFAULT.far().withScale(0.3 + random.nextDouble())));
            default -> Edits.reorder(scene, ref, 0);
        };
    }

    private static Prop randomProp(String id, Random random) {
        return Prop.of(
                        id,
                        random.nextBoolean() ? "post.png" : "near.png",
                        new Point(random.nextInt(5600) / 10.0 - 30, random.nextInt(400) - 30))
                .withScale(Factor.of(1 + random.nextInt(2)))
                .withLook(Appearance.DEFAULT.withBlur(random.nextInt(4) == 0 ? 6.0 : null))
                .withSway(random.nextInt(4) == 0 ? new Sway(20, 3) : null)
                .withSeeThrough(random.nextBoolean() ? 0.4 : null)
                .withScaleWithDepth(random.nextInt(4) == 0)
                .withPlane(random.nextInt(5) == 0 ? "group" : null)
                .withBaseline(random.nextInt(12) == 0 ? new Baseline.Sloped(points(0, 0, 60, 90)) : null);
    }

    private static int[] pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    private static long differing(int[] some, int[] other) {
        return IntStream.range(0, some.length).filter(i -> some[i] != other[i]).count();
    }
}

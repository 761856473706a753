package dev.groundline.editor.canvas;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolOptions;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.transform.Scale;

/** Drives the real canvas with the real pointer and keyboard, in scene pixels, at a zoom of 100 %. */
public abstract class CanvasTest extends EditorWindowTest {
    protected static final int GRASS = 0xff40a040;
    protected static final int WOOD = 0xff804020;
    protected static final int NEAR = 0xffff0000;
    protected static final int FAR = 0xff0000ff;

    /** A 560 by 400 lawn; a 60 by 80 post at 200, 160; and a hero at 100, 340, 20 by 40 near and 10 by 20 far. */
    protected Scene yard() {
        picture("lawn.png", 560, 400, GRASS);
        picture("post.png", 60, 80, WOOD);
        picture("near.png", 20, 40, NEAR);
        picture("far.png", 10, 20, FAR);
        write(
                "hero.character.json",
                CharacterSpec.DEFAULT.withSpeed(2000).withVariants(List.of(variant("near"), variant("far"))));
        return Scene.DEFAULT
                .with()
                .view(new Size(560, 400))
                .planes(List.of(Plane.of("lawn", "lawn.png")))
                .props(List.of(Prop.of("post", "post.png", new Point(200, 160))))
                .actors(List.of(Actor.of("hero", "hero.character.json", new Point(100, 340))))
                .build();
    }

    /** Opens a scene with the stand-in out of the way, and shows its top left part at 100 %. */
    protected void show(Scene scene) {
        fx(() -> options().standIn().set(false));
        open(scene);
        fx(() -> canvas().lookAt(new Point(280, 200), 1));
        settle();
    }

    protected SceneCanvas canvas() {
        return fx(() -> (SceneCanvas) stage.getScene().lookup(".scene-canvas"));
    }

    protected ToolOptions options() {
        return ToolOptions.in(workspace.settings());
    }

    protected void settle() {
        await(() -> canvas().isCurrent());
    }

    protected void hover(double x, double y) {
        Point2D screen = fx(() -> canvas().screenPointOf(new Point(x, y)));
        fx(() -> new Robot().mouseMove(screen));
        await(() -> {
            PointerState pointer = canvas().context().pointer();
            return pointer != null
                    && pointer.at().distanceTo(new Point(x, y))
                            <= canvas().context().canvasView().onScreen(1.5);
        });
    }

    protected void click(double x, double y) {
        hold(x, y);
        letGo();
    }

    protected void doubleClick(double x, double y) {
        hover(x, y);
        fx(() -> {
            Robot robot = new Robot();
            robot.mouseClick(MouseButton.PRIMARY);
            robot.mouseClick(MouseButton.PRIMARY);
        });
        await(() -> canvas().context().pointer().isDoubleClick()
                && !canvas().context().isBusy());
    }

    /** Presses at the first of some x, y pairs, and moves through the rest. */
    protected void hold(double... path) {
        hover(path[0], path[1]);
        press(MouseButton.PRIMARY);
        await(() -> canvas().context().isBusy());
        for (int i = 2; i < path.length; i += 2) {
            hover(path[i], path[i + 1]);
        }
    }

    protected void letGo() {
        release(MouseButton.PRIMARY);
        await(() -> !canvas().context().isBusy());
    }

    protected void stroke(double... path) {
        hold(path);
        letGo();
    }

    /** Takes up a tool by its key. */
    protected void take(KeyCode key, String tool) {
        push(key);
        await(() -> workspace.tools().active().get().equals(tool));
    }

    protected void with(KeyCode modifier, Runnable action) {
        press(modifier);
        action.run();
        release(modifier);
    }

    /** A point on the label that starts with some text, once there is one. */
    protected Point label(String start) {
        Supplier<Optional<OverlayMark.Label>> find = () -> marks(OverlayMark.Label.class).stream()
                .filter(label -> label.text().startsWith(start))
                .findFirst();
        await(() -> find.get().isPresent());
        OverlayMark.Label label = fx(() -> find.get().orElseThrow());
        Point offset = label.offset(40);
        double zoom = fx(() -> canvas().transform().zoom());
        return Snapping.whole(label.at().plus(offset.x() / zoom, offset.y() / zoom));
    }

    protected <T extends OverlayMark> List<T> marks(Class<T> type) {
        return fx(() -> {
            canvas().refresh();
            return canvas().marks().stream()
                    .filter(type::isInstance)
                    .map(type::cast)
                    .toList();
        });
    }

    /** The colour of the art at a point, without the marks over it. */
    protected int artAt(int x, int y) {
        settle();
        return fx(() -> {
            Point local = canvas().transform().toScreen(new Point(x + 0.5, y + 0.5));
            double scale = stage.getRenderScaleX();
            return art().getPixelReader().getArgb((int) (local.x() * scale), (int) (local.y() * scale));
        });
    }

    /** The canvas's art, in the pixels that the window is rendered with. */
    protected Image art() {
        return fx(() -> {
            SnapshotParameters parameters = new SnapshotParameters();
            double scale = stage.getRenderScaleX();
            parameters.setTransform(new Scale(scale, scale));
            parameters.setViewport(new Rectangle2D(0, 0, canvas().getWidth() * scale, canvas().getHeight() * scale));
            return canvas().getChildren().get(0).snapshot(parameters, null);
        });
    }

    protected Prop prop(String id) {
        return new ItemRef(ItemKind.PROP, id).find(scene(), Prop.class).orElseThrow();
    }

    protected List<String> selected() {
        return fx(() -> document().selection().refs().stream().map(ItemRef::id).toList());
    }

    /** The labels of the steps that can be undone. */
    protected List<String> steps() {
        return fx(() -> document().history().versions().stream()
                .skip(1)
                .map(HistoryEntry::label)
                .toList());
    }

    protected static List<Point> points(double... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Point(pairs[2 * i], pairs[2 * i + 1]))
                .toList();
    }

    private static Variant variant(String id) {
        return Variant.DEFAULT
                .withId(id)
                .withStates(Map.of(State.IDLE, State.DEFAULT.withPicture(Picture.of(id + ".png"))));
    }
}

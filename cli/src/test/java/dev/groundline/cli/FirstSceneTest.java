package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.Editor;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.shell.WindowDialogs;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The main job from end to end: a scene is edited in the real editor, saved, validated, and played in libGDX. */
class FirstSceneTest extends FxRobot {
    private static final int GRASS = 0xff40a040;
    private static final int BUSH = 0xff205020;
    private static final int NEAR = 0xffff6000;
    private static final int FAR = 0xffffc080;

    /** In the tutorial's painting. */
    private static final List<Point> MEADOW = new Bounds(10, 370, 790, 590).corners();

    private static final Bounds TREE = new Bounds(480, 134, 732, 460);

    @TempDir
    Path folder;

    @TempDir
    Path settings;

    private Stage stage;
    private Workspace workspace;

    @AfterEach
    void closeEditor() throws TimeoutException {
        release(new MouseButton[0]);
        FxToolkit.cleanupStages();
    }

    @Test
    void aPropIsDroppedInAndTheFoxShrinksAndGoesBehindItInTheEditorAndTheGameAlike() throws Exception {
        Path file = writeField();
        openEditor(file);
        assertThat(List.of(shown(300, 290), shown(300, 250))).containsExactly(NEAR, NEAR);

        await(() -> thumbnail().isPresent());
        Point2D place = screen(340, 290);
        drag(fx(() -> thumbnail().orElseThrow()))
                .moveBy(20, -10)
                .moveTo(place.add(-5, 5))
                .moveTo(place)
                .drop();
        await(() -> scene().props().size() == 1);
        assertThat(shown(300, 285))
                .as("the bush's foot is at 290, behind the fox's 300")
                .isEqualTo(NEAR);

        dragLine(375, fx(() -> scene().props().get(0).position().y() + 40), 320);
        await(() -> scene().props().get(0).baseline() != null);
        assertThat(shown(300, 285)).as("the fox is behind the bush").isEqualTo(BUSH);

        dragLine(120, 200, 350);
        await(() -> scene().bands().get(1).top() == 350);
        List<Integer> expected = List.of(BUSH, FAR, GRASS);
        assertThat(List.of(shown(300, 285), shown(300, 295), shown(300, 245)))
                .as("the fox is far, and small")
                .isEqualTo(expected);

        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !workspace.active().orElseThrow().isModified());
        Call.of("validate", file).exits(0);
        List<String> play = Call.commandLine("-Dgroundline.cache=" + settings);
        Path screenshot = folder.resolve("played.png");
        play.addAll(List.of("play", file.toString(), "--frames", "2", "--screenshot", screenshot.toString()));
        Call.of(new ProcessBuilder(play)).exits(0);

        int[] played = PngReader.read(Files.readAllBytes(screenshot)).pixels();
        assertThat(List.of(played[285 * 560 + 300], played[295 * 560 + 300], played[245 * 560 + 300]))
                .isEqualTo(expected);
    }

    @Test
    void theTutorialsShortWayGivesARoomWithDepth() throws Exception {
        openEditor(Files.copy(Call.ROOT.resolve("assets/tutorial/glade.png"), folder.resolve("glade.png")));
        interact(() -> workspace.commands().run("view.fit"));

        clickOn("Add the Demo Fox");
        await(() -> scene().actors().size() == 1);
        push(KeyCode.W);
        for (Point corner : MEADOW) {
            clickOn(screen(corner.x(), corner.y()));
        }
        push(KeyCode.ENTER);
        await(() -> scene().walk().size() == 1);
        push(KeyCode.C);
        await(() -> workspace.tools().active().get().equals("cutOut"));
        moveTo(screen(TREE.left(), TREE.top()))
                .press(MouseButton.PRIMARY)
                .moveTo(screen(TREE.right(), TREE.bottom()))
                .release(MouseButton.PRIMARY);
        await(() -> scene().props().size() == 1);
        clickOn(fx(() -> lookup("#outline .list-cell").<Node>query()));
        await(() -> lookup("#key-ramp .check-box").tryQuery().isPresent());
        clickOn("#key-ramp .check-box");
        await(() -> scene().ramp() != null);
        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !workspace.active().orElseThrow().isModified());

        assertThat(fx(() -> scene().ramp().far().y())).isCloseTo(MEADOW.get(0).y(), within(3.0));
        Path walk = Files.writeString(
                folder.resolve("glade.playthrough.json"),
                """
                {"version": 1, "scene": "glade.scene.json", "steps": [
                  {"click": [600, 400]}, {"expect": {"order": ["fox", "cut-out"]}},
                  {"click": [600, 520]}, {"expect": {"order": ["cut-out", "fox"]}}]}
                """);
        Call.of("validate", folder.resolve("glade.scene.json")).exits(0);
        Call.of("test", walk).exits(0);
    }

    private Path writeField() throws IOException {
        picture("lawn.png", 560, 400, GRASS);
        picture("bush.png", 100, 40, BUSH);
        picture("near.png", 40, 80, NEAR);
        picture("far.png", 20, 40, FAR);
        Files.writeString(
                folder.resolve("fox.character.json"),
                """
                {"version": 1, "variants": [
                  {"id": "near", "states": {"idle": {"image": "near.png"}}},
                  {"id": "far", "states": {"idle": {"image": "far.png"}}}]}
                """);
        return Files.writeString(
                folder.resolve("field.scene.json"),
                """
                {"version": 1, "view": [560, 400],
                 "planes": [{"id": "lawn", "image": "lawn.png"}],
                 "bands": [{"top": 0, "variant": "far"}, {"top": 200, "variant": "near"}],
                 "actors": [{"id": "fox", "character": "fox.character.json", "at": [300, 300]}]}
                """);
    }

    private void picture(String name, int width, int height, int argb) throws IOException {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, argb);
        Files.write(folder.resolve(name), PngWriter.write(new Bitmap(width, height, pixels)));
    }

    private void openEditor(Path file) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            stage = new Stage();
            Editor editor = new Editor(
                    stage, new EditorHost(List.of(), Call.ROOT.resolve("scenes"), settings), new WindowDialogs(stage));
            workspace = editor.workspace();
            workspace.settings().number("window.width", 1280);
            workspace.settings().number("window.height", 760);
            editor.show();
            stage.requestFocus();
            workspace.openRequests().send(FilePath.of(file));
        });
        targetWindow(stage);
        await(() -> stage.isFocused() && canvas() != null && canvas().getWidth() > 0);
        interact(() -> canvas().lookAt(new Point(280, 200), 1));
    }

    /** The asset browser's name for the bush. */
    private Optional<Node> thumbnail() {
        return lookup("bush").tryQuery().filter(node -> node.getLayoutBounds().getWidth() > 0);
    }

    private void dragLine(double x, double from, double to) {
        moveTo(screen(x, from)).press(MouseButton.PRIMARY).moveTo(screen(x, to)).release(MouseButton.PRIMARY);
    }

    /** The colour of the canvas's art at a point of the scene. */
    private int shown(int x, int y) throws TimeoutException {
        await(() -> canvas().isCurrent());
        return fx(() -> {
            Node art = canvas().getChildren().get(0);
            Point at = canvas().transform().toScreen(new Point(x, y));
            var box = art.getBoundsInParent();
            return art.snapshot(null, null).getPixelReader().getArgb((int) (at.x() - box.getMinX()), (int)
                    (at.y() - box.getMinY()));
        });
    }

    private Point2D screen(double x, double y) {
        return fx(() -> canvas().screenPointOf(new Point(x, y)));
    }

    private SceneCanvas canvas() {
        return (SceneCanvas) stage.getScene().lookup(".scene-canvas");
    }

    private Scene scene() {
        return workspace.active().orElseThrow().scene();
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> fx(condition));
    }

    private static <T> T fx(Callable<T> action) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, action);
    }
}

package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.io.RecoveryArchives;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.util.WaitForAsyncUtils;

/** Each test acts while an edit, which moves the post from 200, 160 to 210, 160, waits for another thread. */
class DuringLongEditTest extends CanvasTest {
    private static final ItemRef POST = new ItemRef(ItemKind.PROP, "post");
    private static final Point MOVED = new Point(210, 160);

    private final CompletableFuture<Point> work = new CompletableFuture<>();
    private CompletableFuture<Void> edit;
    private SceneDocument document;

    @BeforeEach
    void selectThePost() {
        show(yard());
        click(230, 200);
        document = document();
    }

    @AfterEach
    void endTheEdit() {
        work.complete(Point.ZERO);
        await(() -> !LongWork.isUnderWay());
    }

    @Test
    void inputCommandsAndResultsFollowInOrder() {
        begin();
        push(KeyCode.DOWN);
        push(KeyCode.SHORTCUT, KeyCode.D);
        fx(() -> document.apply("Result", scene -> scene.withSmooth(!scene.smooth())));
        run("edit.deselect");
        assertThat(steps()).isEmpty();

        finish();

        assertThat(steps()).containsExactly("Slow", "Nudge post", "Duplicate post-2", "Result");
        assertThat(prop("post").position()).isEqualTo(MOVED.plus(0, 1));
        assertThat(selected()).isEmpty();
    }

    @Test
    void saveWritesTheEditAndNotTheUndoThatFollowsIt() {
        begin();
        push(KeyCode.SHORTCUT, KeyCode.S);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        finish();

        await(document::isModified);
        assertThat(postIn(onDisk())).isEqualTo(MOVED);
        assertThat(postIn(scene())).isEqualTo(new Point(200, 160));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingAndQuittingAskAboutTheEdit(boolean quit) {
        dialogs.answer("Save");
        begin();
        if (quit) {
            fx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        } else {
            push(KeyCode.SHORTCUT, KeyCode.W);
        }
        assertThat(dialogs.asked).isEmpty();
        finish();

        await(() -> workspace.documents().isEmpty());
        assertThat(postIn(onDisk())).isEqualTo(MOVED);
        assertThat(stage.isShowing()).isEqualTo(!quit);
    }

    @Test
    void aTabIsChangedAfterTheEditAndTakesTheKeysThatFollow() {
        SceneDocument other = open(write("other.scene.json", yard()));
        fx(() -> other.select(POST));
        fx(() -> workspace.activeProperty().set(document));
        layOut();
        begin();
        clickOn(lookup(".scene-tab").nth(1).<Node>query().lookup(".label"));
        push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(document()).isSameAs(document);
        finish();

        assertThat(steps()).containsExactly("Duplicate post-2");
        assertThat(postIn(fx(other::scene))).isEqualTo(new Point(200, 160));
        assertThat(fx(document::scene).props()).hasSize(1);
        assertThat(postIn(fx(document::scene))).isEqualTo(MOVED);
    }

    @Test
    void theRecoveryCopyIsWrittenMeanwhileAndThenTakesTheEdit() {
        push(KeyCode.DOWN);
        begin();
        await(() -> backedUp().equals(List.of(new Point(200, 161))));
        finish();
        await(() -> backedUp().equals(List.of(MOVED.plus(0, 1))));
    }

    @Test
    void aChangeOnDiskIsOfferedAfterTheEdit() {
        begin();
        write("test.scene.json", scene().withName("Theirs"));
        WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
        assertThat(scene().name()).isNotEqualTo("Theirs");
        finish();

        clickOnceFocused("Merge");
        await(() -> "Theirs".equals(scene().name()));
        assertThat(postIn(scene())).isEqualTo(MOVED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailureIsPassedOnAndWhatWasQueuedStillFollows(boolean memory) {
        Throwable failure = memory ? new OutOfMemoryError() : new IllegalStateException();
        begin();
        push(KeyCode.DOWN);
        push(KeyCode.SHORTCUT, KeyCode.S);
        work.completeExceptionally(failure);

        assertThatThrownBy(edit::join).cause().isSameAs(failure);
        await(() -> postIn(onDisk()).equals(new Point(200, 161)));
        assertThat(steps()).containsExactly("Nudge post");
    }

    @Test
    void aDragKeepsItsWholePath() {
        List<Double> path = new CopyOnWriteArrayList<>();
        fx(() -> canvas().addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> path.add(event.getScreenX())));
        begin();
        List<Double> expected = new ArrayList<>();
        moveMouse(230, 200);
        press(MouseButton.PRIMARY);
        for (int x : new int[] {300, 250, 260}) {
            expected.add(Math.floor(moveMouse(x, 200).getX()));
        }
        release(MouseButton.PRIMARY);
        finish();

        assertThat(path).containsExactlyElementsOf(expected);
        assertThat(steps()).containsExactly("Slow", "Move post");
    }

    @Test
    void aKeyThatIsHeldDownCountsOnce() {
        begin();
        for (int repeat = 0; repeat < 30; repeat++) {
            fx(() -> canvas().fireEvent(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, false, false)));
            // The results of other work arrive between the repeats.
            fx(() -> LongWork.inTurn(() -> {}));
        }
        finish();
        assertThat(prop("post").position()).isEqualTo(MOVED.plus(0, 1));
    }

    @Test
    void undoInAnIdleFieldComesBeforeTheSaveThatFollowsIt() {
        push(KeyCode.DOWN);
        fx(() -> idField().requestFocus());
        begin();
        push(KeyCode.SHORTCUT, KeyCode.Z);
        push(KeyCode.SHORTCUT, KeyCode.S);
        finish();

        await(() -> !document.isModified());
        assertThat(postIn(onDisk())).isEqualTo(new Point(200, 161));
    }

    @Test
    void textInAFieldThatLosesTheFocusFollowsTheEdit() {
        fx(() -> {
            idField().requestFocus();
            idField().setText("pole");
        });
        begin();
        fx(() -> stage.getScene().getRoot().requestFocus());
        finish();

        assertThat(prop("pole").position()).isEqualTo(MOVED);
    }

    /** The edit works from the scene as it was when it began, and so would wipe out any that came meanwhile. */
    private void begin() {
        edit = CompletableFuture.runAsync(
                () -> {
                    Scene before = document.scene();
                    Scene after = ItemMoves.by(before, List.of(POST), LongWork.await(work));
                    document.apply("Slow", scene -> after);
                },
                Platform::runLater);
        await(LongWork::isUnderWay);
    }

    private void finish() {
        CompletableFuture<Void> caughtUp = new CompletableFuture<>();
        fx(() -> LongWork.inTurn(() -> caughtUp.complete(null)));
        work.complete(new Point(10, 0));
        await(caughtUp::isDone);
    }

    private Point2D moveMouse(double x, double y) {
        Point2D screen = fx(() -> canvas().screenPointOf(new Point(x, y)));
        fx(() -> new Robot().mouseMove(screen));
        WaitForAsyncUtils.waitForFxEvents();
        return screen;
    }

    private TextField idField() {
        return lookup("#key-id .text-field")
                .match(field -> field.getParent().isVisible())
                .query();
    }

    private Scene onDisk() {
        return DocumentReader.read(FilePath.of(folder.resolve("test.scene.json")), FileSource.DISK, Scene.class)
                .orThrow();
    }

    private List<Point> backedUp() {
        return RecoveryArchives.scenesIn(settings).stream()
                .map(DuringLongEditTest::postIn)
                .toList();
    }

    private static Point postIn(Scene scene) {
        return scene.props().get(0).position();
    }
}

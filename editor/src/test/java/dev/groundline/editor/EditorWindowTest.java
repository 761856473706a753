package dev.groundline.editor;

import dev.groundline.editor.document.SceneDocument;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real editor for each test. */
public abstract class EditorWindowTest extends WorkspaceTest {
    protected Stage stage;
    protected Editor editor;

    @BeforeEach
    protected void startEditor() {
        fx(() -> {
            stage = new Stage();
            editor = new Editor(stage, host(), dialogs);
            workspace = editor.workspace();
            workspace.settings().number("window.width", 1280);
            workspace.settings().number("window.height", 760);
            editor.show();
            stage.requestFocus();
        });
        targetWindow(stage);
        await(stage::isFocused);
    }

    @AfterEach
    protected void stopEditor() {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        fx(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    protected EditorHost host() {
        return new EditorHost(List.of(), null, settings);
    }

    @Override
    protected SceneDocument open(Path file) {
        SceneDocument document = super.open(file);
        layOut();
        return document;
    }

    /** Presses and releases in one go. A key that is held while a busy machine draws a frame would repeat. */
    @Override
    public FxRobot push(KeyCode... combination) {
        fx(() -> {
            Robot robot = new Robot();
            Arrays.stream(combination).forEach(key -> robot.keyPress(physical(key)));
            for (int i = combination.length - 1; i >= 0; i--) {
                robot.keyRelease(physical(combination[i]));
            }
        });
        WaitForAsyncUtils.waitForFxEvents(2);
        return this;
    }

    @Override
    public FxRobot type(KeyCode... keys) {
        Arrays.stream(keys).forEach(this::push);
        return this;
    }

    @Override
    public FxRobot type(KeyCode key, int times) {
        return type(Collections.nCopies(times, key).toArray(KeyCode[]::new));
    }

    /** Clicks a node once its window has the focus, as a dialog soon will. */
    protected void clickOnceFocused(String query) {
        await(() -> lookup(query)
                .tryQuery()
                .filter(node -> node.getScene().getWindow().isFocused())
                .isPresent());
        clickOn(query);
    }

    private static KeyCode physical(KeyCode key) {
        KeyCode shortcut = System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
        return key == KeyCode.SHORTCUT ? shortcut : key;
    }

    /** Does now what the next frame would do first, so that nodes can be found and have their sizes. */
    protected void layOut() {
        fx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }
}

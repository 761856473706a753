package dev.groundline.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class MainWindowTest extends EditorWindowTest {
    private static final Prop BUSH = Prop.of("bush", "bush.png", new Point(100, 200));

    @Test
    void theTitleMarksUnsavedWorkAndSaveTakesWhatIsStillBeingTyped() {
        assertThat(stage.getTitle()).isEqualTo("Groundline");
        picture("bush.png", 40, 30, 0xff40a040);
        SceneDocument document = open(Edits.add(Scene.DEFAULT, BUSH));
        assertThat(stage.getTitle()).isEqualTo("test.scene.json - Groundline");
        fx(() -> document.apply("Name", scene -> scene.withName("Yard")));
        assertThat(stage.getTitle()).isEqualTo("test.scene.json* - Groundline");

        fx(() -> document.select(ItemRef.of(BUSH)));
        push(KeyCode.F2);
        await(() -> stage.getScene().getFocusOwner() instanceof TextField);
        type(KeyCode.O, KeyCode.A, KeyCode.K, KeyCode.K, KeyCode.BACK_SPACE).push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> stage.getTitle().equals("test.scene.json - Groundline"));
        assertThat(folder.resolve("test.scene.json")).content().contains("\"id\": \"oak\"");
    }

    @Test
    void tabsSwitchAndCloseAndTheWelcomePageReturns() {
        SceneDocument first = open(write("first.scene.json", Scene.DEFAULT));
        SceneDocument second = open(write("second.scene.json", Scene.DEFAULT));
        push(KeyCode.CONTROL, KeyCode.TAB);
        assertThat(document()).isSameAs(first);
        clickOn(lookup("#scene-tabs").lookup("second").<Node>query());
        assertThat(document()).isSameAs(second);

        clickOn(lookup("#scene-tabs").lookup("second").<Node>query(), MouseButton.MIDDLE);
        await(() -> workspace.documents().equals(List.of(first)));
        push(KeyCode.SHORTCUT, KeyCode.W);
        await(() -> workspace.documents().isEmpty());
        layOut();
        clickOn(lookup("#welcome").lookup("second").<Node>query());
        await(() -> stage.getTitle().startsWith("second.scene.json"));
    }

    @Test
    void thePaletteRunsACommandAndTheLayoutIsRemembered() {
        open(Scene.DEFAULT);
        push(KeyCode.SHORTCUT, KeyCode.K).write("theme dar").push(KeyCode.ENTER);
        assertThat(stage.getScene().getRoot().getStyleClass()).contains("light");
        assertThat(lookup("#palette").tryQuery()).isEmpty();
        Region dock = lookup(".dock").query();
        double width = dock.getWidth();
        drag(lookup(".sash")
                        .match(sash -> sash.getLayoutBounds().getWidth() < 2)
                        .<Node>query())
                .dropBy(40, 0);
        clickOn("#tab-history");

        stopEditor();
        startEditor();
        open(folder.resolve("test.scene.json"));
        assertThat(stage.getScene().getRoot().getStyleClass()).contains("light");
        assertThat(lookup(".dock").<Region>query().getWidth()).isCloseTo(width + 40, within(1.0));
        assertThat(lookup("#tab-history:chosen").tryQuery()).isPresent();
    }

    @Test
    void closingTheWindowAsksFirst() {
        SceneDocument document = open(Scene.DEFAULT);
        fx(() -> document.apply("Name", scene -> scene.withName("Yard")));
        fx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        await(() -> !dialogs.asked.isEmpty());
        assertThat(stage.isShowing()).isTrue();

        dialogs.answer("Save");
        push(KeyCode.SHORTCUT, KeyCode.Q);
        await(() -> !stage.isShowing());
        assertThat(folder.resolve("test.scene.json")).content().contains("Yard");
    }

    @Test
    void longWorkShowsItsProgressAndCanBeCancelled() {
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        List<Object> results = new ArrayList<>();
        Jobs.Work<Object> endless = progress -> {
            try {
                while (true) {
                    progress.step(1, 4, "sky.png");
                    LockSupport.parkNanos(1_000_000);
                }
            } finally {
                stopped.complete(null);
            }
        };
        fx(() -> workspace.jobs().start("Reading", endless, results::add));
        await(() -> lookup("Reading: sky.png").tryQuery().isPresent());
        layOut();
        clickOn("#status-cancel");

        await(stopped::isDone);
        assertThat(fx(() -> workspace.jobs().running())).isEmpty();
        assertThat(results).isEmpty();
    }

    @Test
    void aRealQuestionAnswersWithItsButton() {
        CompletableFuture<Optional<String>> answer = new CompletableFuture<>();
        Platform.runLater(
                () -> answer.complete(new WindowDialogs(stage).ask("Save?", "Or lose it.", "Save", "Don't Save")));
        await(() -> lookup("Don't Save")
                .tryQuery()
                .filter(button -> button.getScene().getWindow().isFocused())
                .isPresent());
        clickOn("Don't Save");

        await(answer::isDone);
        assertThat(answer.join()).contains("Don't Save");
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "macOS writes keys as symbols")
    void theManualListsEveryShortcut() throws IOException {
        String manual = Files.readString(ROOT.resolve("docs/editor.md"));
        List<String> missing = fx(() -> workspace.commands().all()).stream()
                .filter(command -> !command.shortcuts().isEmpty())
                .map(command -> "| " + command.label().replace("…", "") + " | " + command.shortcutText())
                .filter(row -> !manual.contains(row))
                .toList();

        assertThat(missing).isEmpty();
    }
}

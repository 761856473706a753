package dev.groundline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Scene;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MainWindowTest extends EditorWindowTest {
    @Test
    void titleNamesTheFileAndMarksUnsavedWork() {
        assertThat(stage.getTitle()).isEqualTo("Groundline");
        SceneDocument document = open(Scene.DEFAULT);
        assertThat(stage.getTitle()).isEqualTo("test.scene.json - Groundline");

        fx(() -> document.apply("Name", scene -> scene.withName("Yard")));
        assertThat(stage.getTitle()).isEqualTo("test.scene.json* - Groundline");

        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> stage.getTitle().equals("test.scene.json - Groundline"));
    }
}

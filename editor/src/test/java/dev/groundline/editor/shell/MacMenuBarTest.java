package dev.groundline.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Makes the calls that JavaFX makes for a Mac's menu bar: it shows and hides a menu, and fires an item. */
class MacMenuBarTest extends EditorWindowTest {
    @BeforeAll
    static void becomeAMac() {
        System.setProperty(OperatingSystem.PROPERTY, OperatingSystem.MACOS.name());
    }

    @AfterAll
    static void restore() {
        System.clearProperty(OperatingSystem.PROPERTY);
    }

    @Test
    void aKeyThatAlsoReachesTheMenuRunsOnce() {
        SceneDocument document = open(Scene.DEFAULT);
        for (String name : new String[] {"one", "two", "three", "four"}) {
            fx(() -> document.apply(name, scene -> scene.withName(name)));
        }
        choose("Edit", "Undo");
        assertThat(document.scene().name()).isEqualTo("three");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        fx(item("Edit", "Undo").orElseThrow()::fire);
        assertThat(document.scene().name()).isEqualTo("two");

        choose("Edit", "Undo");
        assertThat(document.scene().name()).isEqualTo("one");
    }

    @Test
    void aKeyInADialogLeavesTheSceneAlone() {
        SceneDocument document = open(Scene.DEFAULT);
        fx(() -> document.apply("one", scene -> scene.withName("one")));
        fx(() -> document.apply("two", scene -> scene.withName("two")));
        choose("Edit", "Undo");
        fx(() -> {
            Stage dialog = new Stage();
            dialog.initOwner(stage);
            dialog.setScene(new javafx.scene.Scene(new TextField()));
            dialog.show();
            dialog.requestFocus();
        });
        await(() -> !stage.isFocused());

        fx(item("Edit", "Undo").orElseThrow()::fire);
        assertThat(document.scene().name()).isEqualTo("one");
    }

    @Test
    void saveFromTheMenuTakesWhatIsBeingTyped() {
        picture("bush.png", 40, 30, 0xff40a040);
        Prop bush = Prop.of("bush", "bush.png", new Point(100, 200));
        SceneDocument document = open(Edits.add(Scene.DEFAULT, bush));
        fx(() -> document.select(ItemRef.of(bush)));
        push(KeyCode.F2);
        await(() -> stage.getScene().getFocusOwner() instanceof TextField);
        type(KeyCode.O, KeyCode.A, KeyCode.K);

        choose("File", "Save");
        await(() -> !document.modifiedProperty().getValue());
        assertThat(folder.resolve("test.scene.json")).content().contains("\"id\": \"oak\"");
    }

    @Test
    void quitIsLeftToTheApplicationMenu() {
        open(Scene.DEFAULT);
        assertThat(item("File", "Quit")).isEmpty();
        fx(() -> stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Q, false, true, false, false)));
        assertThat(stage.isShowing()).isTrue();
    }

    private void choose(String title, String label) {
        fx(menu(title)::show);
        fx(menu(title)::hide);
        fx(item(title, label).orElseThrow()::fire);
    }

    private Optional<MenuItem> item(String title, String label) {
        return menu(title).getItems().stream()
                .filter(item -> label.equals(item.getText()))
                .findFirst();
    }

    private Menu menu(String title) {
        Menu menu = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .filter(each -> each.getText().replace("_", "").equals(title))
                .findFirst()
                .orElseThrow();
        await(() -> !menu.getItems().isEmpty());
        return menu;
    }
}

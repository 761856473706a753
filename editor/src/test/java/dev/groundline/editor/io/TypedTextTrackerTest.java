package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class TypedTextTrackerTest extends PanelTest {
    private static final String BROKEN_JSON = "{\"hp\": 3,";

    @Test
    void textInAFocusedFieldIsUnsavedWorkAndComesBackInTheScene() {
        typeNote("ask Zoë");
        assertThat(stage.getTitle()).startsWith("test.scene.json*");
        assertThat(scene()).isEqualTo(onDisk("test.scene.json", Scene.class));
        assertThat(steps()).isZero();

        endAndRecover();

        assertThat(scene().props().get(0).notes().note()).isEqualTo("ask Zoë");
    }

    @Test
    void escapeLeavesNothingUnsaved() {
        typeNote("no");
        hands.push(KeyCode.ESCAPE);
        editor.files().close();

        assertThat(document().isModified()).isFalse();
        assertThat(settings.resolve("recovery").toFile().list()).isNullOrEmpty();
    }

    @Test
    void textForALinkedFileComesBackInThatFile() {
        Scene scene = twoProps();
        Prop left = scene.props().get(0);
        write("bush.prop.json", PropTemplate.DEFAULT.withProp(left.withId("").withAt(null)));
        open(scene.withProps(List.of(left.withUse(new FilePath("bush.prop.json")))));
        select(ItemKind.PROP, "left");
        hands.click(fx(() -> all("#key-use .button").stream()
                .filter(button -> String.valueOf(button.getAccessibleText()).startsWith("Edit"))
                .findFirst()
                .orElseThrow()));
        text("#inspector", "bush.prop.json");
        typeOver(node("#key-opacity .text-field"), "0.5");

        endAndRecover();

        assertThat(linked("bush.prop.json", PropTemplate.class).prop().look().opacity())
                .isEqualTo(0.5);
    }

    @Test
    void aNameThatIsHalfTypedRenamesNothingAndIsOfferedAgain() {
        open(twoProps());
        select(ItemKind.PROP, "left");
        typeOver(node("#key-id .text-field"), "oak");
        assertThat(scene().props().get(0).id()).isEqualTo("left");

        endAndRecover();

        assertThat(texts(".notice .label")).contains("You typed “oak” for the id of left, and it is not in the scene.");
    }

    @Test
    void everyCommandTakesWhatIsTypedEvenWithNoKeyOrClick() {
        SceneDocument other = open(write("other.scene.json", Scene.DEFAULT));
        SceneDocument typedIn = typeNote("first");
        save();
        assertThat(onDisk("test.scene.json", Scene.class).props().get(0).notes().note())
                .isEqualTo("first");

        typeOver(node("#key-note .text-area"), "second");
        run("window.next");

        assertThat(document()).isSameAs(other);
        assertThat(other.isModified()).isFalse();
        assertThat(fx(typedIn::scene).props().get(0).notes().note()).isEqualTo("second");
    }

    @Test
    void quitAsksAboutJsonThatIsNotValid() {
        typeBrokenJson();
        fx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        await(() -> !dialogs.asked.isEmpty());

        assertThat(dialogs.asked.get(0)).contains(BROKEN_JSON, "properties of left");
        assertThat(texts("#key-properties .text-area")).containsExactly(BROKEN_JSON);
        assertThat(stage.isShowing()).isTrue();

        dialogs.answer("Discard");
        run("file.quit");
        await(() -> !stage.isShowing());
        assertThat(settings.resolve("recovery").toFile().list()).isNullOrEmpty();
    }

    @Test
    void refusedJsonStaysWithItsOwnPropAndOutlivesTheEditor() {
        typeBrokenJson();
        hands.click(text("#outline", "right"));
        await(() -> !texts("#key-properties .text-area").contains(BROKEN_JSON));
        assertThat(document().isModified()).isTrue();

        endAndRecover();
        assertThat(texts(".notice .label")).anyMatch(text -> text.contains("properties of left"));
        hands.click(text(".notice", "Copy It"));

        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(BROKEN_JSON);
        assertThat(document().isModified()).isFalse();
    }

    private SceneDocument typeNote(String note) {
        showNotes();
        typeOver(node("#key-note .text-area"), note);
        return document();
    }

    private void typeBrokenJson() {
        showNotes();
        click("#key-properties .button");
        typeOver(node("#key-properties .text-area"), BROKEN_JSON);
    }

    private void showNotes() {
        open(twoProps());
        select(ItemKind.PROP, "left");
        hands.click(text("#inspector", "Notes"));
    }

    /** A signal ends the editor from another thread, with no help from the window. */
    private void endAndRecover() {
        editor.files().close();
        stopEditor();
        dialogs.answer("Recover");
        startEditor();
        await(() -> workspace.active().isPresent());
    }
}

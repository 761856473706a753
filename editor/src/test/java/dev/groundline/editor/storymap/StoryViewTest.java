package dev.groundline.editor.storymap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.canvas.preview.PreviewPane;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StoryViewTest extends EditorWindowTest {
    private static final String AREA = "'points': [[%1$d, 0], [%1$d, 90], [%2$d, 0]]";

    private Path file(String name, String keys) {
        return write(name, ("{'version': 1, " + keys + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private static String hotspot(String id, int x, String keys) {
        return "{'id': '" + id + "', " + AREA.formatted(x, x + 90) + ", " + keys + "}";
    }

    private void openStory() {
        file("a.game.json", "'scene': 'hall.scene.json', 'items': [{'id': 'key', 'image': 'key.png'}]");
        picture("key.png", 8, 8, 0xffffcc00);
        file("attic.scene.json", "'name': 'Attic'");
        file(
                "yard.scene.json",
                "'hotspots': "
                        + List.of(
                                hotspot("well", 0, "'item': 'key', 'do': [{'take': 'key'}]"),
                                hotspot("gate", 100, "'item': 'key', 'do': [{'end': 'won'}]"),
                                hotspot("door", 200, "'do': [{'goTo': 'hall.scene.json'}]")));
        open(file(
                "hall.scene.json",
                "'hotspots': "
                        + List.of(
                                hotspot("hook", 0, "'when': ['!found'], 'do': [{'set': 'found'}, {'give': 'key'}]"),
                                hotspot("stairs", 100, "'when': ['ladder'], 'do': [{'goTo': 'attic.scene.json'}]"),
                                hotspot("door", 200, "'do': [{'goTo': 'yard.scene.json'}]"))));
        showStory("The player can get stuck.");
    }

    private void showStory(String headline) {
        run("play.story");
        await(() -> texts("#story-headline").contains(headline));
        layOut();
    }

    private List<String> texts(String query) {
        return stage.getScene().getRoot().lookupAll(query).stream()
                .map(node -> ((Label) node).getText())
                .toList();
    }

    @Test
    void aDeadEndIsMarkedAndAClickGoesToItAndAnUnsavedEditMendsIt() {
        openStory();
        assertThat(fx(() -> texts("#card-yard .marks .label"))).containsExactly("Dead end");
        assertThat(fx(() -> texts("#card-attic .marks .label"))).containsExactly("Never reached");
        assertThat(fx(() -> texts(".puzzle.bad .story-chip"))).containsExactlyInAnyOrder("key", "uses up key");

        clickOn(".puzzle.bad");
        await(() -> document().file().fileName().equals("yard.scene.json")
                && document().selection().contains(new ItemRef(ItemKind.HOTSPOT, "well")));
        run("edit.delete");
        showStory("The story can always be ended.");

        assertThat(fx(() -> texts("#story-detail")))
                .containsExactly("A shortest way to the ending \"won\" takes 3 moves.");
        clickOn("#card-hall");
        assertThat(fx(() -> texts(".story-heading"))).containsExactlyInAnyOrder("Never reached", "Puzzles in hall");
        push(KeyCode.ESCAPE);
        assertThat(fx(() -> stage.getScene().lookup("#story-view"))).isNull();
    }

    @Test
    void theWayCanBeSavedAndWatched() {
        openStory();
        dialogs.answer(folder.resolve("way.playthrough.json"));
        clickOn("#story-save");
        assertThat(folder.resolve("way.playthrough.json"))
                .content()
                .contains("\"scene\": \"a.game.json\"", "\"use\": \"key\"");

        clickOn("#story-watch");
        await(() -> stage.getScene().lookup(".preview") instanceof PreviewPane preview
                && preview.session().game().world().file().fileName().equals("yard.scene.json")
                && preview.session().game().state().isSet("found")
                && !preview.session().game().state().has("key"));
    }
}

package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.ScriptedDialogs;
import dev.groundline.scene.Level;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LevelsPanelTest extends PanelTest {
    @Test
    void levelsAreAddedReorderedAndRemovedAndThingsStayOnTheirOwn() {
        Scene start = open(twoProps()).scene();
        showPanel("levels");

        click("#addBelow");
        assertThat(scene().levels()).extracting(Level::id).containsExactly("cellar", "main");
        assertThat(scene().defaultLevel()).isEqualTo("main");
        assertThat(drawn()).isEmpty();

        hands.click(text("#levels", "main"));
        assertThat(drawn()).containsExactly("left", "right");

        hands.drag(text("#levels", "cellar"), 0, -32);
        assertThat(scene().levels()).extracting(Level::id).containsExactly("main", "cellar");
        assertThat(scene().defaultLevel()).isNull();

        hands.click(text("#levels", "main"));
        dialogs.answer("Remove");
        click("#remove");
        assertThat(dialogs.asked.get(0)).contains("2 things");
        assertThat(scene().props()).isEmpty();

        IntStream.range(0, 3).forEach(step -> undo());
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void theDeleteKeyAsksBeforeItTakesAPaintedLevel() {
        Scene start = open(withPaintedRoof()).scene();
        showPanel("levels");
        hands.click(text("#levels", "roof"));

        dialogs.answer(ScriptedDialogs.CANCEL);
        hands.push(KeyCode.BACK_SPACE);

        assertThat(dialogs.asked).singleElement().asString().contains("\"roof\"", "the tiles on it");
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void undoShowsTheLevelThatWasDrawnOn() {
        open(withPaintedRoof());
        showPanel("levels");
        hands.click(text("#levels", "roof"));
        fx(() -> document().apply("Rename", scene -> scene.withName("Loft")));
        hands.click(text("#levels", "main"));

        undo();

        assertThat(fx(() -> document().level())).isEqualTo(1);
    }

    private Scene withPaintedRoof() {
        return twoProps()
                .withTileset(Tileset.DEFAULT.withKinds(Map.of("#", TileKind.DEFAULT.withColor(Rgba.WHITE))))
                .withLevels(List.of(Level.MAIN, Level.DEFAULT.withId("roof").withTiles(List.of("##"))));
    }
}

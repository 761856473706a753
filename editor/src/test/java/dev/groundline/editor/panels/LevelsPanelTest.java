package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import java.util.stream.IntStream;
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
        assertThat(dialogs.asked.get(0)).contains("2 items");
        assertThat(scene().props()).isEmpty();

        IntStream.range(0, 3).forEach(step -> undo());
        assertThat(scene()).isEqualTo(start);
    }
}

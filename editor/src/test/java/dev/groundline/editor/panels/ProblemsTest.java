package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemsTest extends PanelTest {
    @Test
    void aClickSelectsTheSubjectAndItsButtonsFixOrSilenceIt() {
        Scene scene = twoProps();
        Prop miscased = scene.props().get(0).withPicture(Picture.of("Bush.PNG"));
        Prop floating = scene.props().get(1).withBaseline(new Baseline.Flat(500));
        open(scene.withProps(List.of(miscased, floating)));
        showPanel("problems");

        hands.click(text("#problems", "right"));
        assertThat(fx(document()::selection)).isEqualTo(Selection.of(ItemRef.of(floating)));
        assertThat(texts("#problems .place")).containsExactly("left", "right");

        hands.click(text("#problems", "Change to \"bush.png\""));
        await(() -> texts("#problems .place").equals(List.of("right")));
        hands.click(text("#problems", "Silence"));
        text("#problems", "No problems found.");

        assertThat(scene().props().get(0).picture()).isEqualTo(Picture.of("bush.png"));
        assertThat(scene().props().get(1).notes().ignore()).hasSize(1);
        assertThat(steps()).isEqualTo(2);
    }
}

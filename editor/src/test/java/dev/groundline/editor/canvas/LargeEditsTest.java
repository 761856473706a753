package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.LongWork;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LargeEditsTest extends CanvasTest {
    @Test
    void whatComesDuringALongEditFollowsItInOrder() {
        show(yard());
        click(230, 200);
        CompletableFuture<Point> slow = new CompletableFuture<>();
        Platform.runLater(() -> {
            Scene before = document().scene();
            Point at = LongWork.await(slow);
            document()
                    .apply(
                            "Slow",
                            scene -> before.withProps(
                                    List.of(before.props().get(0).withAt(at))));
        });
        await(LongWork::isUnderWay);

        push(KeyCode.DOWN);
        push(KeyCode.SHORTCUT, KeyCode.D);
        fx(() -> LongWork.runLater(() -> document().apply("Result", scene -> scene.withSmooth(!scene.smooth()))));
        run("edit.deselect");
        assertThat(labels()).containsExactly("Open");
        slow.complete(new Point(10, 10));

        await(() -> document().history().versions().size() == 5);
        assertThat(labels())
                .containsSubsequence("Open", "Slow", "Nudge post", "Duplicate post-2")
                .containsSubsequence("Slow", "Result");
        assertThat(scene().props().get(0).position()).isEqualTo(new Point(10, 11));
    }

    @Test
    void theWorldFollowsEditsToVeryManyProps() {
        Scene yard = yard();
        show(yard.withSize(new Size(20_000, 20_000))
                .withProps(IntStream.range(0, 5_500)
                        .mapToObj(i -> Prop.of(
                                "post-" + i,
                                "post.png",
                                new Point(200 + i % 100 * 190, 160 + Math.floorDiv(i, 100) * 190)))
                        .toList()));
        fx(() -> document().select(new ItemRef(ItemKind.PROP, "post-0")));

        for (String command : List.of("edit.selectAll", "edit.duplicate", "edit.delete", "edit.undo")) {
            run(command);
            assertThat(fx(() -> document().world().props().stream()
                            .map(PlacedProp::source)
                            .toList()))
                    .as(command)
                    .isEqualTo(scene().props());
        }

        assertThat(scene().props()).hasSize(11_000);
        assertThat(artAt(270, 250)).as("the first post's copy").isEqualTo(WOOD);
    }

    private List<String> labels() {
        return fx(() -> document().history().versions().stream()
                .map(HistoryEntry::label)
                .toList());
    }
}

package dev.groundline.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.ImageSource;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeEditsTest extends CanvasTest {
    private static final int PROPS = 5_500;

    @Test
    void theWorldFollowsEditsToVeryManyProps() {
        show(crowd());
        fx(() -> document().select(new ItemRef(ItemKind.PROP, "post-0")));

        for (String command : List.of("edit.selectAll", "edit.duplicate", "edit.delete", "edit.undo")) {
            run(command);
            assertWorldShowsScene(command);
        }
        assertThat(scene().props()).hasSize(2 * PROPS);
        assertThat(artAt(270, 250)).as("the first post's copy").isEqualTo(WOOD);
    }

    @Test
    void anEditThatRunsOutOfMemoryPartOfTheWayIsTakenBack() {
        Scene crowd = crowd();
        ImageSource decoder = new ImageFiles();
        ImageSource images = (image, layer) -> {
            if (image.fileName().equals("huge.png")) {
                throw new OutOfMemoryError();
            }
            return decoder.open(image, layer);
        };
        fx(() -> workspace.add(new SceneDocument(FilePath.of(folder.resolve("test.scene.json")), crowd, images)));
        List<Prop> moved = new ArrayList<>(crowd.props());
        moved.replaceAll(prop -> prop.withAt(prop.position().plus(5, 5)));
        moved.set(PROPS - 2, Prop.of("huge", "huge.png", Point.ZERO));

        assertThatThrownBy(() -> fx(() -> document().apply("Move", scene -> scene.withProps(moved))))
                .hasCauseInstanceOf(OutOfMemoryError.class);

        assertThat(scene()).isEqualTo(crowd);
        assertThat(steps()).isEmpty();
        assertThat(fx(document()::isInGesture)).isFalse();
        assertWorldShowsScene("the failure");
        run("edit.selectAll");
        run("edit.duplicate");
        assertWorldShowsScene("the next edit");
    }

    /** The second prop is attached to the last, which comes in a later slice. */
    private Scene crowd() {
        List<Prop> props = new ArrayList<>(IntStream.range(0, PROPS)
                .mapToObj(i -> Prop.of(
                        "post-" + i, "post.png", new Point(200 + i % 100 * 190, 160 + Math.floorDiv(i, 100) * 190)))
                .toList());
        props.set(1, props.get(1).withParent("post-" + (PROPS - 1)));
        return yard().withSize(new Size(20_000, 20_000)).withProps(props);
    }

    private void assertWorldShowsScene(String after) {
        await(() -> !LongWork.isUnderWay() && canvas().isCurrent());
        World afresh = new World(document().file(), scene(), document().assets());
        assertThat(fx(() -> placed(document().world()))).as("after " + after).isEqualTo(placed(afresh));
    }

    private static List<Prop> placed(World world) {
        return world.props().stream().map(PlacedProp::keys).toList();
    }
}

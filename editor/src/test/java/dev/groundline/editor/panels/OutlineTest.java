package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.ViewState;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Light;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OutlineTest extends PanelTest {
    private Node row(String name) {
        return text("#outline", name);
    }

    private List<String> selected() {
        return fx(() -> document().selection().refs().stream().map(ItemRef::id).toList());
    }

    @Test
    void aRowThatIsHeldAtTheEdgeScrollsTheListAndCanBeDroppedFarAway() {
        picture("bush.png", 40, 30, 0xff208040);
        open(Scene.DEFAULT.withProps(IntStream.range(0, 60)
                .mapToObj(i -> Prop.of("p" + i, "bush.png", new Point(i, 50)))
                .toList()));
        Node list = node("#outline .list-view");

        hands.moveTo(row("p0")).press().moveBy(0, 12).moveTo(list);
        hands.moveBy(0, fx(() -> list.getLayoutBounds().getHeight()) / 2 + 60);
        await(() -> texts("#outline .name").contains("p59"));
        hands.moveTo(row("p58")).moveBy(0, 4).release();

        assertThat(scene().props()).extracting(Prop::id).endsWith("p58", "p0", "p59");
    }

    @Test
    void propsAreListedInFoldersAndUnderTheirParents() {
        Scene scene = twoProps();
        Prop left = scene.props().get(0);
        open(scene.withProps(
                List.of(left.withId("glow").withParent("left"), left.withId("rock"), left.withFolder("lamps"))));
        assertThat(texts("#outline .name")).containsSequence("lamps", "left", "glow", "rock");

        hands.moveTo(row("rock")).press().moveBy(0, -12).moveTo(row("lamps")).release();
        assertThat(scene().props().get(1).folder()).isEqualTo("lamps");
        hands.click(row("lamps"));
        assertThat(selected()).containsExactly("rock", "left");
        click("#outline .eye");
        assertThat(fx(() -> document().viewState().hidden().get())).containsExactlyInAnyOrder("rock", "left", "glow");

        select(ItemKind.PROP, "left");
        enter(node("#key-id .text-field"), "post");
        assertThat(scene().props().get(0).parent()).isEqualTo("post");
        assertThat(texts("#outline .name")).containsSequence("lamps", "rock", "post", "glow");

        hands.click(fx(() -> row("lamps").getParent().getChildrenUnmodifiable().get(0)));
        assertThat(texts("#outline .name")).contains("lamps").doesNotContain("post", "glow", "rock");
    }

    @Test
    void aLightIsHiddenLockedAndRenamedApartFromThePropOfItsName() {
        Light lamp = Light.DEFAULT.withId("left").withOn("left");
        open(twoProps().withLights(List.of(lamp)));
        hands.moveTo(row("on left"));
        click("#outline .lock");
        click("#outline .eye");
        select(ItemKind.LIGHT, "left");
        enter(node("#key-id .text-field"), "lamp");
        select(ItemKind.PROP, "left");
        enter(node("#key-id .text-field"), "post");

        assertThat(scene().lights()).containsExactly(lamp.withId("lamp").withOn("post"));
        ViewState view = document().viewState();
        ItemRef light = new ItemRef(ItemKind.LIGHT, "lamp");
        ItemRef prop = new ItemRef(ItemKind.PROP, "post");
        assertThat(fx(() ->
                        List.of(view.isHidden(light), view.isLocked(light), view.isHidden(prop), view.isLocked(prop))))
                .containsExactly(true, true, false, false);
    }

    @Test
    void planesAreAddedRestackedHiddenLockedAndSoloed() {
        open(twoProps());
        for (String item : List.of("Add Hills", "Add Sky")) {
            click("#outline .add");
            hands.click(text(".context-menu", item));
        }
        assertThat(scene().planes()).extracting(Plane::id).containsExactly("sky", "mountains");

        hands.drag(row("sky"), 0, -30);
        assertThat(scene().planes()).extracting(Plane::id).containsExactly("mountains", "sky");
        hands.drag(row("mountains"), 0, -54);
        assertThat(scene().planes())
                .filteredOn(Plane::front)
                .extracting(Plane::id)
                .containsExactly("mountains");

        hands.moveTo(row("sky"));
        click("#outline .lock");
        click("#outline .eye");
        assertThat(fx(document().viewState().locked()::get)).containsExactly("sky");
        hands.moveTo(row("mountains"));
        click("#outline .solo");
        assertThat(fx(document().viewState().hidden()::get)).containsExactlyInAnyOrder("sky", "left", "right");
        click("#outline .solo");
        assertThat(fx(document().viewState().hidden()::get)).containsExactly("sky");

        menu(row("mountains"), "Delete");
        assertThat(scene().planes()).extracting(Plane::id).containsExactly("sky");

        click("#tab-history");
        hands.click(text("#history", "Add sky"));
        assertThat(scene().planes()).extracting(Plane::id).containsExactly("sky", "mountains");
        assertThat(marked("#history .list-cell", "unseen")).hasSize(3);
    }

    @Test
    void aHundredThousandPropsAreSearchedAndSelectedWithAFewCells() {
        Scene scene = twoProps();
        open(scene);
        List<Prop> props = IntStream.range(0, 100_000)
                .mapToObj(
                        i -> scene.props().get(0).withId("p" + i).withAt(new Point(1000 + i % 400 * 50, i / 400 * 50)))
                .toList();
        fx(() -> document().apply("Fill", old -> old.withProps(props)));

        select(ItemKind.PROP, "p70000");
        hands.click(row("p70000"));
        hands.push(KeyCode.SHIFT, KeyCode.DOWN);
        hands.holding(KeyCode.SHORTCUT, () -> hands.click(row("p69999")));
        assertThat(selected()).containsExactly("p70000", "p70001", "p69999");
        assertThat(all("#outline .list-cell")).hasSizeLessThan(40);

        hands.push(KeyCode.SHORTCUT, KeyCode.F);
        hands.write("P9999").push(KeyCode.ENTER);
        assertThat(selected()).hasSize(11).allMatch(id -> id.startsWith("p9999"));
    }

    @Test
    void hiddenAndLockedThingsAreRememberedButASoloIsNot() {
        Path file = write("test.scene.json", twoProps().withPlanes(List.of(Plane.of("lawn", "bush.png"))));
        open(file);
        fx(() -> document().viewState().hidden().set(List.of("left", "gone")));
        fx(() -> document().viewState().locked().toggle("right"));
        menu(text("#outline", "lawn"), "Solo");
        assertThat(fx(() -> document().viewState().hidden().get())).containsExactlyInAnyOrder("left", "right");

        run("file.close");
        await(() -> workspace.documents().isEmpty());
        open(file);
        assertThat(fx(() -> document().viewState().hidden().get())).containsExactly("left");
        assertThat(fx(() -> document().viewState().locked().get())).containsExactly("right");
    }
}

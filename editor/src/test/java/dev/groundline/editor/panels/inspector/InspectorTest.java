package dev.groundline.editor.panels.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.editor.controls.Colors;
import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.WalkArea;
import java.util.List;
import java.util.function.Supplier;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class InspectorTest extends PanelTest {
    @Test
    void aNewRampRunsFromTheTopOfTheFloorToItsBottom() {
        WalkArea floor = WalkArea.DEFAULT.withId("floor").withPoints(new Bounds(0, 420, 300, 480).corners());
        open(twoProps().withWalk(List.of(floor)));

        click("#key-ramp .check-box");

        assertThat(List.of(scene().ramp().far().y(), scene().ramp().near().y())).containsExactly(420.0, 480.0);
    }

    @Test
    void numbersAreTypedScrubbedAndRefusedForManyPropsAtOnce() {
        Scene start = open(twoProps()).scene();
        select(ItemKind.PROP, "left", "right");
        TextField x = (TextField) node("#key-at .text-field");
        assertThat(texts("#key-at .text-field")).containsExactly("", "50");
        assertThat(x.getPromptText()).isEqualTo("Mixed");

        enter(node("#key-at .text-field", 1), "7,5");
        hands.drag(node("#key-at .grip"), 30, 0);
        assertThat(scene().props()).extracting(Prop::at).containsExactly(new Point(40, 7.5), new Point(230, 7.5));
        assertThat(steps()).isEqualTo(2);

        hands.moveTo(node("#key-at .grip")).press().moveBy(20, 0);
        assertThat(scene().props().get(0).at().x()).isEqualTo(60);
        hands.push(KeyCode.ESCAPE).release();

        enter(node("#key-opacity .text-field"), "5");
        assertThat(fx(() -> Window.getWindows().stream()
                        .filter(Tooltip.class::isInstance)
                        .map(window -> ((Tooltip) window).getText())
                        .toList()))
                .contains("Give a number from 0 to 1.");
        hands.push(KeyCode.ESCAPE);
        assertThat(fx(() -> document().history().versions().stream()
                        .map(HistoryEntry::label)
                        .toList()))
                .containsExactly("Open", "Change position of 2 props", "Change position of 2 props");

        undo();
        undo();
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void unfinishedTypingGoesToWhatWasSelectedAndIsSaved() {
        open(twoProps());
        select(ItemKind.PROP, "left");

        typeOver(node("#key-rotation .text-field"), "15");
        hands.click(text("#outline", "right"));
        typeOver(node("#key-rotation .text-field"), "9");
        hands.push(KeyCode.SHORTCUT, KeyCode.S);

        await(() -> !document().isModified());
        assertThat(onDisk("test.scene.json", Scene.class).props())
                .extracting(Prop::rotation)
                .containsExactly(15.0, 9.0);
    }

    @Test
    void overridesAreMarkedAndResetAndEveryUseFollowsItsTemplate() {
        picture("art/bush.png", 40, 30, 0xff208040);
        Prop bush = Prop.DEFAULT.withPicture(Picture.of("bush.png")).withBaseline(new Baseline.Flat(20));
        write("art/bush.prop.json", new PropTemplate(null, bush));
        Prop use = Prop.DEFAULT.withUse(new FilePath("art/bush.prop.json"));
        open(Scene.DEFAULT.withProps(List.of(use.withId("one"), use.withId("two"))));
        select(ItemKind.PROP, "one");
        assertThat(texts("#key-baseline .text-field")).containsExactly("20");
        assertThat(marked(".key", "override")).isEmpty();

        enter(node("#key-baseline .text-field"), "25");
        assertThat(marked(".key", "override")).containsExactly(node("#key-baseline"));
        click("#key-baseline .reset");
        assertThat(scene().props().get(0)).isEqualTo(use.withId("one"));

        select(ItemKind.PROP, "one", "two");
        enter(node("#key-rotation .text-field"), "4");
        menu(text("#outline", "one"), "Reset Overrides");
        assertThat(scene().props()).containsExactly(use.withId("one"), use.withId("two"));

        select(ItemKind.PROP, "one");
        click("#key-use .open-file");
        text("#inspector", "bush.prop.json");
        enter(node("#key-baseline .text-field"), "12");
        assertThat(fx(() -> document().world().prop("two").keys().baseline())).isEqualTo(new Baseline.Flat(12));
        save();
        assertThat(onDisk("art/bush.prop.json", PropTemplate.class).prop().baseline())
                .isEqualTo(new Baseline.Flat(12));
        undo();
        assertThat(linked("art/bush.prop.json", PropTemplate.class).prop()).isEqualTo(bush);

        click("#back");
        click("#key-use .chooser");
        pick("None");
        assertThat(scene().props().get(0)).isEqualTo(bush.withId("one").withPicture(Picture.of("art/bush.png")));
    }

    @Test
    void aGradientsStopsAreAddedDraggedColouredAndRemoved() {
        open(Scene.DEFAULT.withPlanes(List.of(Plane.of("sky", PlaneContent.Gradient.DEFAULT))));
        select(ItemKind.PLANE, "sky");
        Supplier<PlaneContent.Gradient> sky =
                () -> (PlaneContent.Gradient) scene().planes().get(0).content();

        hands.drag(node(".gradient-bar"), -60, 0);
        assertThat(sky.get().colors()).hasSize(3);
        assertThat(sky.get().stops().get(1)).isBetween(0.2, 0.35);
        enter(node("#key-colors .text-field"), "red");
        assertThat(sky.get().colors().get(1)).isEqualTo(new Rgba(0xffff0000));
        hands.drag(stop(0), 120, 0);
        assertThat(sky.get().stops().get(0)).isEqualTo(sky.get().stops().get(1));
        undo();
        click("#key-colors .even");
        assertThat(sky.get().stops()).isEmpty();
        hands.click(stop(1));
        click("#key-colors .remove");

        assertThat(sky.get()).isEqualTo(PlaneContent.Gradient.DEFAULT);
        assertThat(steps()).isEqualTo(4);
    }

    @Test
    void hillsTakeAColourASeedAndTrees() {
        picture("fir.png", 8, 16, 0xff104020);
        open(Scene.DEFAULT);
        run("add.plane.hills");
        text("#assets", "fir");
        Supplier<PlaneContent.Hills> hills =
                () -> (PlaneContent.Hills) scene().planes().get(0).content();
        PlaneContent.Hills start = hills.get();

        click("#key-color .swatch-button");
        Node hues = node(".hues");
        assertThat(fx(() -> hues.snapshot(null, null).getPixelReader().getColor(183, 7))
                        .getHue())
                .isCloseTo(300, within(15.0));
        hands.drag(node(".shades"), 130, -60);
        hands.push(KeyCode.ESCAPE);
        click("#key-seed .reroll");
        click("#key-scatter .check-box");
        pick("fir.png");

        assertThat(Colors.of(hills.get().color()).getSaturation()).isEqualTo(1);
        assertThat(hills.get().seed()).isNotEqualTo(start.seed());
        assertThat(hills.get().scatter().images()).containsExactly(new FilePath("fir.png"));
        assertThat(steps()).isEqualTo(4);
    }

    @Test
    void aPropStaysWhereItIsSeenWhenItChangesPlane() {
        Plane far = Plane.of("far", PlaneContent.Group.DEFAULT)
                .withAt(new Point(5, 7))
                .withParallax(Factor.of(0.5));
        open(twoProps().withSize(new Size(1600, 600)).withPlanes(List.of(far)));
        fx(() -> document().world().camera().holdAt(200, 0));
        select(ItemKind.PROP, "right");

        click("#key-plane .chooser");
        pick("far");

        assertThat(scene().props().get(1))
                .isEqualTo(Prop.of("right", "bush.png", new Point(95, 43)).withPlane("far"));
    }

    @Test
    void propertiesAreATableOfNamesAndValues() {
        open(twoProps());
        select(ItemKind.PROP, "left");

        hands.click(text("#inspector", "Notes"));
        click("#key-properties .add");
        enter(node("#key-properties .text-field", 0), "hp");
        enter(node("#key-properties .text-field", 1), "3");
        click("#key-properties .add");
        enter(node("#key-properties .text-field", 3), "Zoë");
        typeOver(node("#key-note .text-area"), "ok");
        hands.click(text("#outline", "right"));

        assertThat(scene().props().get(0).notes())
                .isEqualTo(new Notes("ok", new JsonText("{\"hp\": 3, \"name\": \"Zoë\"}"), List.of()));
    }

    @Test
    void aBandStopsAtItsNeighboursAndTheSceneHoldsItsView() {
        open(Scene.DEFAULT.withSize(new Size(900, 600)));
        enter(node("#key-view .text-field"), "1000");
        assertThat(scene().extent()).isEqualTo(new Size(1000, 600));

        run("add.band");
        enter(node("#key-top .text-field"), "-5");
        assertThat(scene().bands()).containsExactly(new Band(0, "far"), new Band(1, "near"));
    }

    @Test
    void aStepStartsFromWhatWasTypedAndARefusalIsExplainedWhenTheFieldIsLeft() {
        open(twoProps());
        select(ItemKind.PROP, "left");

        typeOver(node("#key-at .text-field"), "50");
        hands.push(KeyCode.UP);
        assertThat(scene().props().get(0).at()).isEqualTo(new Point(51, 50));

        typeOver(node("#key-id .text-field"), "right");
        hands.click(node("#key-rotation .text-field"));
        assertThat(texts("#key-id .text-field")).containsExactly("left");
        assertThat(fx(() -> Window.getWindows().stream()
                        .filter(Tooltip.class::isInstance)
                        .map(shown -> ((Tooltip) shown).getText())
                        .toList()))
                .contains("\"right\" is already in use.");
    }

    @Test
    void aHeldArrowKeyIsOneStep() {
        open(twoProps());
        select(ItemKind.PROP, "left");
        Node x = node("#key-at .text-field");
        hands.click(x);

        for (EventType<KeyEvent> type :
                List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_PRESSED, KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            fx(() -> x.fireEvent(new KeyEvent(type, "", "", KeyCode.UP, false, false, false, false)));
        }
        assertThat(scene().props().get(0).at()).isEqualTo(new Point(13, 50));
        assertThat(steps()).isOne();
    }

    private Node stop(int index) {
        Pane bar = (Pane) node(".gradient-bar");
        return fx(() -> bar.getChildren().get(1 + index));
    }
}

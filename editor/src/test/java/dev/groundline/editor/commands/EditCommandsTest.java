package dev.groundline.editor.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.ScriptedDialogs;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Action;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditCommandsTest extends EditorWindowTest {
    private static final Prop A = Prop.of("a", "art/bush.png", new Point(100, 200));
    private static final Prop B = Prop.of("b", "art/bush.png", new Point(130, 260));
    private static final Prop C = Prop.of("c", "art/tree.png", new Point(400, 100));

    @BeforeEach
    void openThreeProps() {
        picture("art/bush.png", 40, 30, 0xff40a040);
        picture("art/tree.png", 80, 120, 0xff206020);
        open(Edits.addAll(Scene.DEFAULT, List.of(A, B, C)));
    }

    @Test
    void theUsualKeysSelectDuplicateDeleteUndoAndRedo() {
        push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(scene().props()).extracting(Prop::id).containsExactly("a", "b", "c", "a-2", "b-2", "c-2");
        push(KeyCode.DELETE);
        assertThat(scene().props()).containsExactly(A, B, C);

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(document().selection().describe()).isEqualTo("3 props");
        clickOn("#edit-undo");
        assertThat(document().isModified()).isFalse();
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(scene().props()).hasSize(6);
    }

    @Test
    void pastingIntoAnotherFolderRewritesPathsAndPastingAgainStepsAside() {
        fx(() -> document().select(ItemRef.of(A)));
        push(KeyCode.SHORTCUT, KeyCode.X);
        assertThat(scene().props()).containsExactly(B, C);

        open(write("levels/cave.scene.json", Scene.DEFAULT));
        push(KeyCode.SHORTCUT, KeyCode.V).push(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(scene().props())
                .containsExactly(
                        Prop.of("a", "../art/bush.png", new Point(100, 200)),
                        Prop.of("a-2", "../art/bush.png", new Point(116, 216)));
    }

    @Test
    void cuttingAndPastingAPropKeepsItsHotspot() {
        Hotspot use =
                Hotspot.DEFAULT.withId("use").withProp("a").withActions(List.of(Action.of(new Effect.SetFlag("seen"))));
        fx(() -> {
            document().apply("Add", scene -> Edits.add(scene, use));
            document().select(ItemRef.of(A));
        });
        run("edit.cut");
        assertThat(scene().hotspots()).isEmpty();
        run("edit.paste");
        assertThat(scene().hotspots()).containsExactly(use);
    }

    @Test
    void deletingAnEntryThatAnotherSceneLeadsToAsksFirst() {
        Action exit = Action.of(new Effect.GoTo(new FilePath("test.scene.json"), "door"));
        write(
                "cave.scene.json",
                Edits.add(Scene.DEFAULT, Hotspot.DEFAULT.withId("out").withActions(List.of(exit))));
        Entry door = Entry.DEFAULT.withId("door");
        fx(() -> {
            document().apply("Add", scene -> Edits.add(scene, door));
            document().select(ItemRef.of(door));
        });

        dialogs.answer(ScriptedDialogs.CANCEL, "Remove");
        run("edit.delete");
        assertThat(dialogs.asked).singleElement().asString().contains("cave.scene.json");
        assertThat(scene().entries()).containsExactly(door);
        run("edit.delete");
        assertThat(scene().entries()).isEmpty();
    }

    @Test
    void aPropOnAPlaneIsAlignedWhereItShows() {
        Plane shelf = Plane.of("shelf", PlaneContent.Group.DEFAULT).withAt(new Point(50, 0));
        fx(() -> {
            document()
                    .apply(
                            "Ride",
                            scene -> Edits.replace(Edits.add(scene, shelf), ItemRef.of(B), B.withPlane("shelf")));
            document().select(ItemRef.of(A), ItemRef.of(B));
        });
        run("arrange.alignLeft");
        assertThat(scene().props()).extracting(prop -> prop.position().x()).containsExactly(100.0, 50.0, 400.0);
    }

    @Test
    void aligningAndDistributingLeaveLockedPropsAlone() {
        push(KeyCode.SHORTCUT, KeyCode.A);
        run("arrange.distributeAcross");
        // The centres were at 120, 150 and 440.
        assertThat(scene().props()).containsExactly(A, B.withAt(new Point(260, 260)), C);

        fx(() -> document().select(ItemRef.of(A)));
        push(KeyCode.SHORTCUT, KeyCode.L).push(KeyCode.DELETE);
        fx(() -> document().select(ItemRef.of(A), ItemRef.of(B), ItemRef.of(C)));
        run("arrange.alignBottom");
        assertThat(scene().props()).extracting(prop -> prop.position().y()).containsExactly(200.0, 260.0, 170.0);

        fx(() -> document().select(ItemRef.of(B)));
        push(KeyCode.CONTROL, KeyCode.H).push(KeyCode.SHORTCUT, KeyCode.A);
        assertThat(document().selection()).isEqualTo(Selection.of(ItemRef.of(C)));
    }

    @Test
    void aPropSavedForReuseLooksTheSameAndKeepsItsOwnPlace() {
        Prop drawn = A.withBaseline(new Baseline.Flat(24)).withFlip(Axes.X);
        fx(() -> {
            document().apply("Draw", scene -> Edits.replace(scene, ItemRef.of(A), drawn));
            document().select(ItemRef.of(A));
        });
        dialogs.answer(folder.resolve("props/shrub"));
        run("edit.saveProp");

        assertThat(folder.resolve("props/shrub.prop.json"))
                .content()
                .contains("\"../art/bush.png\"", "\"baseline\": 24");
        assertThat(scene().props().get(0))
                .isEqualTo(Prop.DEFAULT
                        .withId("a")
                        .withUse(new FilePath("props/shrub.prop.json"))
                        .withAt(A.at())
                        .withFlip(Axes.X));
        assertThat(fx(() -> document().world().prop("a").baseline().yAt(0))).isEqualTo(224);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene().props().get(0)).isEqualTo(drawn);
    }
}

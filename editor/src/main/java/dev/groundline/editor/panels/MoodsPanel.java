package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Colors;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.MoodEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Rgba;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Presets that restyle the mood in view, the scene's moods, and a slider that blends between any two. */
public final class MoodsPanel {
    private final Workspace workspace;
    private final ListView<Mood> list = new ListView<>();

    private final MoodBlender blender;
    private final VBox root;

    public MoodsPanel(Workspace workspace) {
        this.workspace = workspace;
        blender = new MoodBlender(workspace);

        HBox presets = Widgets.styled(Widgets.row(), "presets");
        for (MoodPreset preset : MoodPreset.values()) {
            presets.getChildren().add(Widgets.stretched(button(preset.mood())));
        }
        Button add = Widgets.tool(MaterialDesignP.PLUS, "Add another mood, which a flag brings on", () -> workspace
                .commands()
                .run("add.mood"));
        presets.getChildren().add(Widgets.styled(add, "add"));
        list.setCellFactory(view -> new MoodCell());
        list.setFixedCellSize(24);
        list.setMinHeight(24);
        list.setFocusTraversable(false);
        list.setPlaceholder(Widgets.label("Click a preset to light the scene.", "empty-note"));
        ListViews.leaveKeysToWindow(list);
        VBox.setVgrow(list, Priority.ALWAYS);
        root = Widgets.panel(new VBox(presets, list, blender.root()));
        root.setId("moods");
        new CoalescedRefresh(root, () -> workspace.active().ifPresent(this::draw))
                .on(
                        workspace.ofActive(SceneDocument::committedProperty),
                        workspace.ofActive(
                                document -> document.viewState().flags().property()));
    }

    /** Makes the canvas show each mood as it is selected, here or anywhere else, and still when its condition is edited. */
    public static void showSelectedMoods(Workspace workspace) {
        workspace.onEachDocument(
                document -> {
                    Runnable show = () -> document.selection()
                            .single()
                            .filter(ref -> ref.kind() == ItemKind.MOOD)
                            .ifPresent(mood -> MoodEdits.bringIntoView(document, mood));
                    document.selectionProperty().subscribe((before, now) -> show.run());
                    document.committedProperty().subscribe((before, now) -> show.run());
                },
                closed -> {});
    }

    public Node root() {
        return root;
    }

    private Button button(Mood look) {
        Button button = Widgets.styled(new Button(Words.capital(look.id()), chip(look)), "preset");
        button.setId("preset-" + look.id());
        button.setFocusTraversable(false);
        button.setAccessibleText("Give the mood in view the light of " + look.id());
        button.setOnAction(event -> workspace.active().ifPresent(document -> {
            document.viewState().unlitProperty().set(false);
            document.viewState().trialMoodProperty().set(null);
            MoodEdits.restyle(document, look);
        }));
        return button;
    }

    /** The haze above the ambient light, as a sky above the ground. */
    private static Region chip(Mood mood) {
        Region chip = Widgets.styled(new Region(), "mood-chip");
        Rgba far = mood.haze() == null ? mood.ambient() : mood.haze().color();
        chip.setBackground(Colors.fill(new LinearGradient(
                0,
                0,
                0,
                1,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, Colors.of(far)),
                new Stop(1, Colors.of(mood.ambient())))));
        return chip;
    }

    private void draw(SceneDocument document) {
        list.getItems().setAll(document.committed().scene().moods());
        list.getSelectionModel().select(list.getItems().indexOf(MoodEdits.inView(document)));
        blender.show(document);
    }

    private final class MoodCell extends ListCell<Mood> {
        MoodCell() {
            setPrefWidth(0);
            setOnMousePressed(event -> workspace
                    .active()
                    .filter(document -> getItem() != null)
                    .ifPresent(document -> {
                        ItemRef mood = ItemRef.of(getItem());
                        document.viewState().trialMoodProperty().set(null);
                        document.select(mood);
                        MoodEdits.bringIntoView(document, mood);
                    }));
        }

        @Override
        protected void updateItem(@Nullable Mood mood, boolean empty) {
            super.updateItem(mood, empty);
            setContextMenu(
                    mood == null
                            ? null
                            : CommandControls.contextMenu(
                                    workspace.commands(), "edit.rename", "edit.duplicate", "edit.delete"));
            setGraphic(
                    mood == null
                            ? null
                            : Widgets.row(
                                    chip(mood),
                                    Widgets.label(mood.id(), "name"),
                                    Widgets.stretched(Widgets.label(
                                            mood.when().isAlways()
                                                    ? ""
                                                    : "when " + mood.when().inWords(),
                                            "faint",
                                            "trailing"))));
        }
    }
}

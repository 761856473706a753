package dev.groundline.editor.panels;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.MoodEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A slider between two moods, of the scene's or the presets. The blend is only shown, until it is kept. */
final class MoodBlender {
    private final Workspace workspace;
    private final Slider slider = Widgets.styled(new Slider(0, 1, 0), "small");
    private final Button from = end("blend-from");
    private final Button to = end("blend-to");
    private final Button keep = Widgets.styled(
            Widgets.tool(MaterialDesignC.CHECK, "Keep this blend, in the mood in view", this::keep), "keep");
    private final Button drop =
            Widgets.styled(Widgets.tool(MaterialDesignC.CLOSE, "Stop showing the blend", this::drop), "drop");
    private final VBox root;
    private List<Mood> choices = List.of();

    MoodBlender(Workspace workspace) {
        this.workspace = workspace;
        slider.setFocusTraversable(false);
        slider.setAccessibleText("Blend between the two moods");
        Tooltips.add(slider, "Drag to see the scene between the two moods");
        slider.valueProperty().subscribe((before, now) -> tryOut());
        workspace.ofActive(document -> document.viewState().trialMoodProperty()).subscribe(trial -> {
            keep.setVisible(trial != null);
            drop.setVisible(trial != null);
            if (trial == null && !slider.isPressed()) {
                slider.setValue(0);
            }
        });
        Label title = Widgets.stretched(Widgets.label("Blend", "faint"));
        root = Widgets.styled(
                new VBox(Widgets.row(title, keep, drop), Widgets.row(from, Widgets.stretched(slider), to)), "blender");
    }

    Node root() {
        return root;
    }

    /** Starts from the mood in view, towards the scene's next or else a preset. */
    void show(SceneDocument document) {
        List<Mood> own = document.scene().moods();
        choices = Stream.concat(
                        own.stream(),
                        Arrays.stream(MoodPreset.values())
                                .map(MoodPreset::mood)
                                .filter(preset -> ItemRef.of(preset).indexIn(document.scene()) < 0))
                .toList();
        Mood shown = MoodEdits.inView(document);
        Widgets.reveal(root, shown != null);
        if (shown != null && document.viewState().trialMoodProperty().get() == null) {
            from.setText(shown.id());
            Mood next = own.size() > 1
                    ? own.get((own.indexOf(shown) + 1) % own.size())
                    : MoodEdits.nextPreset(document.scene());
            to.setText(next.id());
        }
    }

    private Button end(String id) {
        Button button = Widgets.styled(new Button(), "chooser");
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnAction(event -> SearchPicker.open(
                button,
                "Search",
                choices.stream()
                        .map(mood -> new PickerOption(mood.id(), () -> {
                            button.setText(mood.id());
                            tryOut();
                        }))
                        .toList(),
                typed -> null));
        return button;
    }

    private Mood moodOf(Button end) {
        return choices.stream()
                .filter(mood -> mood.id().equals(end.getText()))
                .findFirst()
                .orElse(Mood.DEFAULT);
    }

    private void tryOut() {
        workspace.active().ifPresent(document -> {
            boolean atRest = slider.getValue() == 0
                    && (document.viewState().trialMoodProperty().get() == null
                            || moodOf(from).equals(MoodEdits.inView(document)));
            document.viewState()
                    .trialMoodProperty()
                    .set(atRest ? null : tidy(Mood.blend(moodOf(from), moodOf(to), slider.getValue())));
        });
    }

    /** With numbers that are short enough for a file. */
    private static Mood tidy(Mood mood) {
        Mood.Sun sun = mood.sun();
        Mood.Haze haze = mood.haze();
        return mood.withSun(
                        sun == null
                                ? null
                                : new Mood.Sun(
                                        new Point(
                                                tidy(sun.shadow().x()),
                                                tidy(sun.shadow().y())),
                                        tidy(sun.strength())))
                .withHaze(haze == null ? null : haze.withAmount(tidy(haze.amount())));
    }

    private static double tidy(double share) {
        return Pixels.round(share * 100) / 100.0;
    }

    private void drop() {
        workspace
                .active()
                .ifPresent(document -> document.viewState().trialMoodProperty().set(null));
    }

    private void keep() {
        workspace.active().ifPresent(document -> {
            Mood blend = document.viewState().trialMoodProperty().get();
            document.viewState().trialMoodProperty().set(null);
            if (blend != null) {
                MoodEdits.restyle(document, blend.withId(from.getText() + "-to-" + to.getText()));
            }
        });
    }
}

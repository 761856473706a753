package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PENCIL_OUTLINE;

import dev.groundline.editor.controls.FileDrops;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A name or a path, picked from those at hand. A path also takes a dropped file. */
final class NameField implements Field {
    private final FieldBinding<Object> binding;

    private final String absent;
    private final Label value = Widgets.stretched(new Label());
    private final Button button = chooser(value);

    private final HBox row = Widgets.row(button);
    private final @Nullable Button open;

    NameField(FieldBinding<Object> binding, FieldSpec spec) {
        this(binding, spec, spec.optional() ? spec.absent() : "Choose…");
    }

    /** {@code absent} says what no name means. */
    NameField(FieldBinding<Object> binding, FieldSpec spec, String absent) {
        this.absent = absent;
        this.binding = binding;

        value.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        button.setOnAction(event -> spec.around()
                .choose(
                        button,
                        spec,
                        spec.optional() ? List.of(new PickerOption(absent, () -> binding.set(null))) : List.of(),
                        binding::set));
        button.setOnMouseEntered(event ->
                button.setTooltip(binding.shared() instanceof FilePath path ? Tooltips.of(path.value()) : null));
        FileDrops.accept(
                button,
                file -> spec.around().pathFor(spec, file) != null,
                files -> binding.set(spec.around().pathFor(spec, files.get(0))));
        Consumer<FilePath> opener = spec.around().opener(spec);
        open = opener == null
                ? null
                : Widgets.tool(PENCIL_OUTLINE, "Edit this file", () -> {
                    if (binding.shared() instanceof FilePath path) {
                        opener.accept(path);
                    }
                });
        if (open != null) {
            row.getChildren().add(Widgets.styled(open, "open-file"));
        }
    }

    /** A button that looks like a drop-down list. */
    static Button chooser(Label value) {
        HBox face = Widgets.row(Widgets.stretched(value), new FontIcon(CHEVRON_DOWN));
        Button button = Widgets.stretched(Widgets.styled(new Button(null, face), "chooser"));
        face.prefWidthProperty().bind(button.widthProperty());
        return button;
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        Object shared = binding.shared();
        String text = shared == null ? "" : shared.toString();
        String empty = binding.isMixed() ? MIXED : absent;
        value.setText(text.isEmpty() ? empty : shared instanceof FilePath path ? path.fileName() : text);
        Widgets.mark(value, "unset", text.isEmpty());

        if (open != null) {
            Widgets.reveal(open, !text.isEmpty());
        }
    }
}

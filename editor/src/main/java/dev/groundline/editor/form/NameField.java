package dev.groundline.editor.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PENCIL_OUTLINE;

import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.FileDrops;
import dev.groundline.editor.widget.Option;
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
    private final Slot<Object> slot;

    private final String absent;
    private final Label value = Controls.stretched(new Label());
    private final Button button = chooser(value);

    private final HBox row = Controls.row(button);
    private final @Nullable Button open;

    NameField(Slot<Object> slot, Spec spec) {
        this(slot, spec, spec.optional() ? spec.absent() : "Choose…");
    }

    /** {@code absent} says what no name means. */
    NameField(Slot<Object> slot, Spec spec, String absent) {
        this.absent = absent;
        this.slot = slot;

        value.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        button.setOnAction(event -> spec.around()
                .choose(
                        button,
                        spec,
                        spec.optional() ? List.of(new Option(absent, () -> slot.set(null))) : List.of(),
                        slot::set));
        button.setOnMouseEntered(
                event -> button.setTooltip(slot.shared() instanceof FilePath path ? Tooltips.of(path.value()) : null));
        FileDrops.accept(
                button,
                file -> spec.around().pathFor(spec, file) != null,
                files -> slot.set(spec.around().pathFor(spec, files.get(0))));
        Consumer<FilePath> opener = spec.around().opener(spec);
        open = opener == null
                ? null
                : Controls.tool(PENCIL_OUTLINE, "Edit this file", () -> {
                    if (slot.shared() instanceof FilePath path) {
                        opener.accept(path);
                    }
                });
        if (open != null) {
            row.getChildren().add(Controls.styled(open, "open-file"));
        }
    }

    /** A button that looks like a drop-down list. */
    static Button chooser(Label value) {
        HBox face = Controls.row(Controls.stretched(value), new FontIcon(CHEVRON_DOWN));
        Button button = Controls.stretched(Controls.styled(new Button(null, face), "chooser"));
        face.prefWidthProperty().bind(button.widthProperty());
        return button;
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        Object shared = slot.shared();
        String text = shared == null ? "" : shared.toString();
        String empty = slot.isMixed() ? MIXED : absent;
        value.setText(text.isEmpty() ? empty : shared instanceof FilePath path ? path.fileName() : text);
        Controls.mark(value, "unset", text.isEmpty());

        if (open != null) {
            Controls.reveal(open, !text.isEmpty());
        }
    }
}

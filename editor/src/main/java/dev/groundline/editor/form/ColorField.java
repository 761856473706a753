package dev.groundline.editor.form;

import dev.groundline.editor.widget.Checkers;
import dev.groundline.editor.widget.ColorMixer;
import dev.groundline.editor.widget.Colors;
import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.widget.Typing;
import dev.groundline.scene.Rgba;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A colour: a swatch that opens the picker, and its hex digits. */
final class ColorField implements Field {
    private final Slot<Rgba> slot;
    private final String prompt;
    private final Region swatch = Controls.styled(new Region(), "swatch");
    private final Typing typing;
    private final HBox row;

    /** {@code prompt} says what no colour means; where it is not empty, clearing the text removes the colour. */
    ColorField(Slot<Rgba> slot, String prompt, Supplier<Rgba> start) {
        this.slot = slot;
        this.prompt = prompt;
        Button open = Controls.styled(new Button(null, swatch), "swatch-button");
        open.setAccessibleText("Pick a colour");
        open.setOnAction(event -> ColorMixer.open(
                open,
                Objects.requireNonNullElseGet(slot.first(), start),
                color -> slot.preview(old -> color),
                slot::commit));
        TextField digits = Controls.stretched(new TextField());
        typing = new Typing(digits, this::typed);
        row = Controls.row(digits, open);
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        Rgba color = slot.shared();
        swatch.setBackground(Colors.fill(Checkers.PAINT, color == null ? Color.TRANSPARENT : Colors.of(color)));
        typing.show(color == null ? "" : color.toString(), slot.isMixed() ? MIXED : prompt);
    }

    private void typed(String typed) {
        if (typed.isBlank() && !prompt.isEmpty()) {
            slot.set(null);
            return;
        }
        try {
            slot.set(Colors.rgba(Color.web(typed.strip())));
        } catch (IllegalArgumentException e) {
            throw new Refusal("\"" + typed + "\" is not a colour. Type it as #rrggbb or #rrggbbaa.");
        }
    }
}

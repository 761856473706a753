package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Checkers;
import dev.groundline.editor.controls.ColorMixer;
import dev.groundline.editor.controls.ColorSource;
import dev.groundline.editor.controls.Colors;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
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
    private final FieldBinding<Rgba> binding;
    private final String prompt;
    private final Region swatch = Widgets.styled(new Region(), "swatch");
    private final TextEditing typing;
    private final HBox row;

    /** {@code prompt} says what no colour means; where it is not empty, clearing the text removes the colour. */
    ColorField(FieldBinding<Rgba> binding, String prompt, Supplier<Rgba> start, ColorSource source) {
        this.binding = binding;
        this.prompt = prompt;
        Button open = Widgets.styled(new Button(null, swatch), "swatch-button");
        open.setAccessibleText("Pick a colour");
        open.setOnAction(event -> ColorMixer.open(
                open,
                Objects.requireNonNullElseGet(binding.first(), start),
                source,
                color -> binding.preview(old -> color),
                binding::commit));
        TextField digits = Widgets.stretched(new TextField());
        typing = new TextEditing(digits, this::typed);
        row = Widgets.row(digits, open);
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        Rgba color = binding.shared();
        swatch.setBackground(Colors.fill(Checkers.PAINT, color == null ? Color.TRANSPARENT : Colors.of(color)));
        typing.show(color == null ? "" : color.toString(), binding.isMixed() ? MIXED : prompt);
    }

    private void typed(String typed) {
        if (typed.isBlank() && !prompt.isEmpty()) {
            binding.set(null);
            return;
        }
        try {
            binding.set(Colors.rgba(Color.web(typed.strip())));
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("\"" + typed + "\" is not a colour. Type it as #rrggbb or #rrggbbaa.");
        }
    }
}

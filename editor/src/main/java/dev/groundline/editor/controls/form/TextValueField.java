package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
import java.util.Objects;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;

/** Text, on one line or on several. */
final class TextValueField implements Field {
    private final FieldBinding<String> binding;
    private final TextInputControl text;
    private final TextEditing typing;
    private final String prompt;

    private TextValueField(FieldBinding<String> binding, TextInputControl text, String prompt) {
        this.binding = binding;
        this.text = Widgets.stretched(text);
        this.prompt = prompt;
        typing = new TextEditing(text, binding::set);
    }

    static TextValueField line(FieldBinding<String> binding, String prompt) {
        return new TextValueField(binding, new TextField(), prompt);
    }

    static TextValueField prose(FieldBinding<String> binding, String prompt) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(2);
        return new TextValueField(binding, area, prompt);
    }

    /** Text whose columns line up. */
    static TextValueField code(FieldBinding<String> binding, String prompt) {
        TextArea area = Widgets.styled(new TextArea(), "code");
        area.setPrefRowCount(7);
        return new TextValueField(binding, area, prompt);
    }

    @Override
    public Region control() {
        return text;
    }

    @Override
    public void refresh() {
        typing.show(Objects.requireNonNullElse(binding.shared(), ""), binding.isMixed() ? MIXED : prompt);
    }
}

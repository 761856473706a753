package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.Typing;
import java.util.Objects;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;

/** Text, on one line or on several. */
final class TextValueField implements Field {
    private final Slot<String> slot;
    private final TextInputControl text;
    private final Typing typing;
    private final String prompt;

    private TextValueField(Slot<String> slot, TextInputControl text, String prompt) {
        this.slot = slot;
        this.text = Controls.stretched(text);
        this.prompt = prompt;
        typing = new Typing(text, slot::set);
    }

    static TextValueField line(Slot<String> slot, String prompt) {
        return new TextValueField(slot, new TextField(), prompt);
    }

    static TextValueField prose(Slot<String> slot, String prompt) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(2);
        return new TextValueField(slot, area, prompt);
    }

    /** Text whose columns line up. */
    static TextValueField code(Slot<String> slot, String prompt) {
        TextArea area = Controls.styled(new TextArea(), "code");
        area.setPrefRowCount(7);
        return new TextValueField(slot, area, prompt);
    }

    @Override
    public Region control() {
        return text;
    }

    @Override
    public void refresh() {
        typing.show(Objects.requireNonNullElse(slot.shared(), ""), slot.isMixed() ? MIXED : prompt);
    }
}

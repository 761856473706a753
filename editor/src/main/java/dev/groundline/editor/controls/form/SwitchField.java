package dev.groundline.editor.controls.form;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** Yes or no. */
final class SwitchField implements Field {
    private final FieldBinding<Boolean> binding;
    private final CheckBox box = new CheckBox();

    SwitchField(FieldBinding<Boolean> binding) {
        this.binding = binding;
        box.setOnAction(event -> binding.set(box.isSelected()));
    }

    @Override
    public Region control() {
        return box;
    }

    @Override
    public void refresh() {
        box.setSelected(Boolean.TRUE.equals(binding.shared()));
        box.setIndeterminate(binding.isMixed());
    }
}

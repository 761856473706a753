package dev.groundline.editor.form;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** Yes or no. */
final class SwitchField implements Field {
    private final Slot<Boolean> slot;
    private final CheckBox box = new CheckBox();

    SwitchField(Slot<Boolean> slot) {
        this.slot = slot;
        box.setOnAction(event -> slot.set(box.isSelected()));
    }

    @Override
    public Region control() {
        return box;
    }

    @Override
    public void refresh() {
        box.setSelected(Boolean.TRUE.equals(slot.shared()));
        box.setIndeterminate(slot.isMixed());
    }
}

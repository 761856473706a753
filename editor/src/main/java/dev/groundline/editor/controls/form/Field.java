package dev.groundline.editor.controls.form;

import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The controls that edit one value. */
interface Field {
    /** What is shown where the things being edited differ. */
    String MIXED = "Mixed";

    /** What stands beside the label. */
    Region control();

    /** What needs the form's whole width, under the label. */
    default @Nullable Region body() {
        return null;
    }

    /** Shows the binding's current value. */
    void refresh();
}

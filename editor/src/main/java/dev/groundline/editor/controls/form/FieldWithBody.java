package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A field of two parts, which a subclass fills: a row beside the label, and a column under it. */
abstract class FieldWithBody implements Field {
    final HBox header = Widgets.row();
    final VBox body = new VBox();

    @Override
    public final Region control() {
        return header;
    }

    @Override
    public final Region body() {
        return body;
    }
}

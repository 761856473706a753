package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_RIGHT;

import dev.groundline.editor.controls.Widgets;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;

/** A title with an arrow, which opens and shuts what is under it. */
final class FoldTitle extends ToggleButton {
    FoldTitle(String title, boolean open, Runnable toggled) {
        super(title);
        getStyleClass().setAll("fold");
        setMnemonicParsing(false);
        setAlignment(Pos.CENTER_LEFT);
        FontIcon arrow = new FontIcon();
        arrow.iconCodeProperty().bind(selectedProperty().map(on -> on ? CHEVRON_DOWN : CHEVRON_RIGHT));
        setGraphic(arrow);
        setSelected(open);
        setOnAction(event -> toggled.run());
        Widgets.stretched(this);
    }
}

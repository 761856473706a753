package dev.groundline.editor.ui;

import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** Tooltips that all behave alike. */
public final class Tooltips {
    private Tooltips() {}

    public static Tooltip of(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(450));
        tooltip.setShowDuration(Duration.seconds(20));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(360);
        return tooltip;
    }
}

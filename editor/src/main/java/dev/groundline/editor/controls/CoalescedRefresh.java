package dev.groundline.editor.controls;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Brings a panel up to date once for any number of changes, and not at all while it is out of the window. */
public final class CoalescedRefresh {
    private final Node panel;
    private final Runnable draw;
    private boolean due;

    public CoalescedRefresh(Node panel, Runnable draw) {
        this.panel = panel;
        this.draw = draw;
        panel.sceneProperty().addListener((property, was, scene) -> now());
    }

    /** Draws again whenever one of these changes. */
    public CoalescedRefresh on(ObservableValue<?>... sources) {
        for (ObservableValue<?> source : sources) {
            source.addListener((property, was, value) -> soon());
        }
        return this;
    }

    public void soon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                if (due) {
                    now();
                }
            });
        }
    }

    public void now() {
        due = false;
        if (panel.getScene() != null) {
            draw.run();
        }
    }
}

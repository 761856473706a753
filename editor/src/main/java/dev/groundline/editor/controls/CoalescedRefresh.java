package dev.groundline.editor.controls;

import dev.groundline.editor.eventloop.LongWork;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Brings a panel up to date once for any number of changes, and not while it is out of the window or an edit is half made. */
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
            Platform.runLater(() -> LongWork.beforeInput(() -> {
                if (due) {
                    now();
                }
            }));
        }
    }

    public void now() {
        due = false;
        if (panel.getScene() != null) {
            draw.run();
        }
    }
}

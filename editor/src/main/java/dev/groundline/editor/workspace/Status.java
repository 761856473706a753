package dev.groundline.editor.workspace;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/**
 * What the status bar shows.
 *
 * @param hint how to use the tool in hand
 * @param pointer where the pointer is in the scene
 * @param messages things that just happened, each shown for a few seconds in place of the hint
 */
public record Status(StringProperty hint, StringProperty pointer, Signal<String> messages) {
    Status() {
        this(new SimpleStringProperty(""), new SimpleStringProperty(""), new Signal<>());
    }

    public void say(String message) {
        messages.send(message);
    }
}

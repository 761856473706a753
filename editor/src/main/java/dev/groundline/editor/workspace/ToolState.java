package dev.groundline.editor.workspace;

import dev.groundline.scene.FilePath;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/**
 * What the canvas and the panels both know of the tools.
 *
 * @param active the id of the tool in hand
 * @param tileKind the kind that the tile tools paint: one character, or a space to erase
 * @param assets the located files that are selected in the asset browser, which the scatter brush strews
 * @param previewing whether the scene is being played inside the editor
 */
public record ToolState(
        StringProperty active,
        StringProperty tileKind,
        ObjectProperty<List<FilePath>> assets,
        BooleanProperty previewing) {
    ToolState() {
        this(
                new SimpleStringProperty("select"),
                new SimpleStringProperty(" "),
                new SimpleObjectProperty<>(List.of()),
                new SimpleBooleanProperty());
    }
}

package dev.groundline.editor.workspace;

import dev.groundline.editor.document.ObservableNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/**
 * What the canvas and the panels both know of the tools.
 *
 * @param active the id of the tool in hand
 * @param tiles what the tile tools paint, and where
 * @param assets the located files that are selected in the asset browser, which the scatter brush scatters
 * @param previewing whether the scene is being played inside the editor
 * @param playedFlags the flags of the game that the preview runs, or null while there is none
 * @param colorRequest what waits for a colour from the art. While there is one, the eyedropper is in hand
 * @param pointRequest what waits in the same way for a point of the scene
 */
public record ToolState(
        StringProperty active,
        TileToolState tiles,
        ObjectProperty<List<FilePath>> assets,
        BooleanProperty previewing,
        ObjectProperty<@Nullable ObservableNames> playedFlags,
        ObjectProperty<@Nullable Consumer<Rgba>> colorRequest,
        ObjectProperty<@Nullable Consumer<Point>> pointRequest) {
    ToolState() {
        this(
                new SimpleStringProperty("select"),
                new TileToolState(),
                new SimpleObjectProperty<>(List.of()),
                new SimpleBooleanProperty(),
                new SimpleObjectProperty<>(),
                new SimpleObjectProperty<>(),
                new SimpleObjectProperty<>());
    }
}

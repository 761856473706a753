package dev.groundline.editor.workspace;

import dev.groundline.editor.document.tiles.CellSelection;
import dev.groundline.editor.document.tiles.TilePaint;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * What the tile tools and the Tiles panel both know.
 *
 * @param paint null until something is chosen
 * @param layer the id of the layer to paint on, or null to let the paint decide
 * @param random whether each cell takes any one tile of the stamp
 * @param size the brush's side in cells
 * @param markingWalks whether the panel is on its Walking tab, so that the canvas shows the ground
 */
public record TileToolState(
        ObjectProperty<@Nullable TilePaint> paint,
        ObjectProperty<@Nullable String> layer,
        BooleanProperty random,
        DoubleProperty size,
        ObjectProperty<@Nullable CellSelection> selection,
        BooleanProperty markingWalks) {
    TileToolState() {
        this(
                new SimpleObjectProperty<>(),
                new SimpleObjectProperty<>(),
                new SimpleBooleanProperty(),
                new SimpleDoubleProperty(1),
                new SimpleObjectProperty<>(),
                new SimpleBooleanProperty());
    }

    /** All that changes what the canvas shows. */
    public List<Observable> shown() {
        return List.of(paint, layer, random, size, selection, markingWalks);
    }
}

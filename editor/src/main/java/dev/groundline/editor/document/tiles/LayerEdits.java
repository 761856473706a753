package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.List;

/** Moves the layers of a {@link TileStack}. */
public final class LayerEdits {
    private LayerEdits() {}

    /** Puts a layer just above or below another, and so on the same side of the actors. */
    public static TileStack move(
            TileStack stack, TileLayer layer, TileLayer beside, boolean above, GridProjection grid) {
        TileStack rest = stack.without(layer.id());
        List<TileLayer> layers = new ArrayList<>(rest.layers());
        layers.add(Math.max(0, rest.indexOf(beside.id()) + (above ? 1 : 0)), placed(layer, beside.place(), grid));
        return new TileStack(stack.letters(), layers);
    }

    /** Puts a layer on top of those in another place. */
    public static TileStack place(TileStack stack, TileLayer layer, TileLayer.Place place, GridProjection grid) {
        return layer.place() == place ? stack : stack.without(layer.id()).with(placed(layer, place, grid));
    }

    /** In a layer that becomes sorted, tiles that lie one above another as they do on their sheet stand as one thing. */
    private static TileLayer placed(TileLayer layer, TileLayer.Place place, GridProjection grid) {
        CellGrid cells = layer.cells();
        if (place != TileLayer.Place.SORTED
                || layer.place() == place
                || !grid.isSquare()
                || cells.distinct().stream().anyMatch(cell -> cell.base() > 0)) {
            return layer.withPlace(place);
        }
        return layer.withPlace(place)
                .withCells(CellGrid.of(layer.sheet(), cells.columns(), cells.rows(), (column, row) -> {
                    Cell cell = cells.at(column, row);
                    int base = 0;
                    while (cell != null
                            && cell.isReadable()
                            && base < Cell.MOST_BASE
                            && new Cell(cell.sheet(), cell.column(), cell.row() + base + 1, cell.flips(), 0, 0)
                                    .equals(cells.at(column, row + base + 1))) {
                        base++;
                    }
                    return cell == null ? null : cell.withBase(base);
                }));
    }
}

package dev.groundline.editor.document.tiles;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.GridProjection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A block of cells on one layer of a level or a plane. */
public record CellSelection(ItemRef owner, String layer, Region block) {
    /** Empty once the layer has gone. */
    public Optional<TileSurface> surfaceIn(Scene scene, GridProjection grid) {
        return TileStack.of(scene, owner).find(layer).map(found -> TileSurface.of(scene, grid, owner, found));
    }

    public TileSurface erasedFrom(TileSurface surface) {
        return surface.with(holes(TileStamp.ofMap(surface, block)));
    }

    /** With the tiles of the block moved or copied by some pixels, which lead from one cell's centre to another's. */
    public TileSurface movedOn(TileSurface surface, Point travel, GridProjection grid, boolean copies) {
        TileStamp lifted = TileStamp.ofMap(surface, block);
        Map<CellIndex, @Nullable Cell> changes = copies ? new HashMap<>() : holes(lifted);
        changes.putAll(
                lifted.placedAt(grid.cellAt(Cells.centre(grid, lifted.middle()).plus(travel)), grid));
        return surface.with(changes);
    }

    /** With the tiles of the block sorted as one thing. */
    public TileSurface joinedOn(TileSurface surface, GridProjection grid) {
        return surface.with(new HashMap<>(TileStamp.ofMap(surface, block)
                .asOneThing()
                .preparedFor(surface.layer(), grid)
                .cells()));
    }

    private static Map<CellIndex, @Nullable Cell> holes(TileStamp lifted) {
        Map<CellIndex, @Nullable Cell> holes = new HashMap<>();
        lifted.cells().keySet().forEach(at -> holes.put(at, null));
        return holes;
    }
}

package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Region;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the whole of a house or a tree from any cell of it. */
public final class TileThings {
    /** How far away the own cell of a large tile is looked for. */
    private static final int REACH = 12;

    private TileThings() {}

    /** The cells that hold the thing on a cell: one tile, a large one that stands there, or a stamped block. */
    public static Set<CellIndex> at(TileSurface surface, CellIndex cell, TilePalette palette) {
        if (surface.at(cell) != null) {
            return surface.layer().place() == TileLayer.Place.SORTED ? blockAt(surface, cell) : Set.of(cell);
        }
        boolean anyLarge = palette.tileset().sheets().stream()
                .flatMap(sheet -> sheet.tiles().values().stream())
                .anyMatch(tile -> !tile.span().equals(SheetTile.DEFAULT.span()));
        return !anyLarge || surface.isLetters()
                ? Set.of()
                : Cells.in(new Region(cell.column() - REACH, cell.row() - REACH, 2 * REACH + 1, 2 * REACH + 1))
                        .filter(own -> {
                            Cell tile = surface.at(own);
                            return tile != null
                                    && palette.grid()
                                            .spanned(
                                                    own.column(),
                                                    own.row(),
                                                    palette.tile(tile).span())
                                            .contains(cell);
                        })
                        .limit(1)
                        .collect(Collectors.toSet());
    }

    /** Tiles are of one block where they lie as they do on their sheet, share their base, and rise above it. */
    private static Set<CellIndex> blockAt(TileSurface surface, CellIndex start) {
        Set<CellIndex> block = new LinkedHashSet<>(List.of(start));
        for (Deque<CellIndex> frontier = new ArrayDeque<>(block); !frontier.isEmpty(); ) {
            CellIndex at = frontier.remove();
            Cell cell = Objects.requireNonNull(surface.at(at));
            Cells.in(new Region(-1, -1, 3, 3)).forEach(step -> {
                CellIndex next = new CellIndex(at.column() + step.column(), at.row() + step.row());
                if (neighbourOf(cell, step).equals(surface.at(next)) && block.add(next)) {
                    frontier.add(next);
                }
            });
        }
        return Cells.around(block).height() > 1 ? block : Set.of(start);
    }

    /** What the same block would have a step away. */
    private static Cell neighbourOf(Cell cell, CellIndex step) {
        int across = cell.has(Cell.H) ? -step.column() : step.column();
        int down = cell.has(Cell.V) ? -step.row() : step.row();
        boolean swapped = cell.has(Cell.D);
        return new Cell(
                cell.sheet(),
                cell.column() + (swapped ? down : across),
                cell.row() + (swapped ? across : down),
                cell.flips(),
                cell.sixths(),
                cell.base() - step.row());
    }
}

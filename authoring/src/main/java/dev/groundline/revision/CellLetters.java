package dev.groundline.revision;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each different cell a letter, so that painted layers are compared and merged as rows of letters are. */
final class CellLetters {
    /** The first code point above the surrogates. A million follow it. */
    private static final int FIRST = 0xe000;

    private final Map<Cell, Integer> letters = new HashMap<>();
    private final List<Cell> cells = new ArrayList<>();

    List<String> of(TileLayer layer) {
        CellGrid grid = layer.cells();
        int columns = grid.columns();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < grid.rows(); row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                Cell cell = grid.at(column, row);
                text.appendCodePoint(cell == null ? TileGrid.EMPTY : letters.computeIfAbsent(cell, this::add));
            }
            rows.add(text.toString().stripTrailing());
        }
        return rows;
    }

    CellGrid cellsOf(List<?> rows, @Nullable String sheet) {
        TileGrid grid = new TileGrid(rows);
        return CellGrid.of(sheet, grid.width(), grid.height(), (column, row) -> cellOf(grid.at(column, row)));
    }

    /** As a layer with this sheet spells the cell. */
    String spell(int letter, @Nullable String sheet) {
        Cell cell = cellOf(letter);
        return cell == null ? "." : cell.written(sheet == null ? "" : sheet);
    }

    private @Nullable Cell cellOf(int letter) {
        return letter == TileGrid.EMPTY ? null : cells.get(letter - FIRST);
    }

    private int add(Cell cell) {
        cells.add(cell);
        return FIRST + cells.size() - 1;
    }
}

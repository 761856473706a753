package dev.groundline.revision;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellRuns;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each different cell a letter, so that painted layers are compared and merged as rows of letters are. */
final class CellLetters {
    /** The first code point above the surrogates. A million follow it. */
    private static final int FIRST = 0xe000;

    private final Map<Cell, Integer> letters = new HashMap<>();
    private final List<Cell> cells = new ArrayList<>();

    /** By the sheet that cells need not name. */
    private final Map<String, RowSpellings> bySheet = new HashMap<>();

    List<String> of(TileLayer layer) {
        return layer.rows().stream().map(spellingsFor(layer.sheet())::lettersOf).toList();
    }

    CellGrid cellsOf(List<?> rows, @Nullable String sheet) {
        List<String> text = new ArrayList<>();
        rows.forEach(row -> text.add(spellingsFor(sheet).textOf((String) row)));
        while (!text.isEmpty() && text.get(text.size() - 1).isEmpty()) {
            text.remove(text.size() - 1);
        }
        return new CellGrid(sheet, text);
    }

    /** As a layer with this sheet spells the cell. */
    String spell(int letter, @Nullable String sheet) {
        Cell cell = cellOf(letter);
        return cell == null ? "." : cell.written(sheet == null ? "" : sheet);
    }

    private RowSpellings spellingsFor(@Nullable String sheet) {
        return bySheet.computeIfAbsent(Objects.requireNonNullElse(sheet, ""), RowSpellings::new);
    }

    private @Nullable Cell cellOf(int letter) {
        return letter == TileGrid.EMPTY ? null : cells.get(letter - FIRST);
    }

    private int letterOf(Cell cell) {
        return letters.computeIfAbsent(cell, added -> {
            cells.add(added);
            return FIRST + cells.size() - 1;
        });
    }

    /** Rows as letters and as a layer's text. Each is converted once, since the versions of a map share most of them. */
    private final class RowSpellings {
        private final String sheet;
        private final Map<String, Integer> lettersOfCells = new HashMap<>();
        private final Map<String, String> lettersOfRows = new HashMap<>();
        private final Map<String, String> textsOfRows = new HashMap<>();

        RowSpellings(String sheet) {
            this.sheet = sheet;
        }

        String lettersOf(String text) {
            String row = lettersOfRows.computeIfAbsent(text, this::read);
            textsOfRows.putIfAbsent(row, text);
            return row;
        }

        String textOf(String row) {
            return textsOfRows.computeIfAbsent(row, this::write);
        }

        private String read(String text) {
            StringBuilder row = new StringBuilder();
            int column = 0;
            for (CellRuns runs = new CellRuns(text); runs.next(); ) {
                int letter = lettersOfCells.computeIfAbsent(
                        runs.spelling(), spelling -> letterOf(Cell.read(spelling, sheet)));
                for (; column < runs.endColumn(); column++) {
                    row.appendCodePoint(column < runs.column() ? TileGrid.EMPTY : letter);
                }
            }
            return row.toString();
        }

        private String write(String row) {
            TileGrid grid = new TileGrid(List.of(row));
            return String.join(
                    "",
                    CellGrid.of(sheet, grid.width(), 1, (column, first) -> cellOf(grid.at(column, 0)))
                            .text());
        }
    }
}

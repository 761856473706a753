package dev.groundline.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a painted layer. It never changes: an edit makes another, which shares the rows that it leaves alone. A
 * row is read when it is first asked for.
 */
public final class CellGrid {
    private final String sheet;
    private final List<String> text;
    private final @Nullable ParsedRow[] parsed;

    /** By spelling, so that a large map holds each different cell once. */
    private final Map<String, Cell> known;

    /** Its final field lets threads share it without a lock. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record ParsedRow(@Nullable Cell[] cells) {}

    /** Says what is in each cell of a new grid. */
    @FunctionalInterface
    public interface CellSource {
        @Nullable
        Cell at(int column, int row);
    }

    /** {@code sheet} is the one that cells need not name; null for none. */
    public CellGrid(@Nullable String sheet, List<String> text) {
        this(sheet == null ? "" : sheet, text, new ParsedRow[text.size()], new ConcurrentHashMap<>());
    }

    private CellGrid(String sheet, List<String> text, @Nullable ParsedRow[] parsed, Map<String, Cell> known) {
        this.sheet = sheet;
        this.text = List.copyOf(text);
        this.parsed = parsed;
        this.known = known;
    }

    public static CellGrid of(@Nullable String sheet, int columns, int rows, CellSource source) {
        return new CellGrid(sheet, List.of())
                .withRows(IntStream.range(0, rows).boxed().toList(), row -> {
                    @Nullable Cell[] cells = new Cell[columns];
                    Arrays.setAll(cells, column -> source.at(column, row));
                    return cells;
                });
    }

    /** The sheet that its cells need not name, or null. */
    public @Nullable String sheet() {
        return sheet.isEmpty() ? null : sheet;
    }

    /** One row a line. */
    public List<String> text() {
        return text;
    }

    public int rows() {
        return text.size();
    }

    /** The width of its widest row. This passes over all the text. */
    public int columns() {
        return (int) Math.min(
                Limits.TILE_COLUMNS,
                text.stream().mapToLong(CellRuns::width).max().orElse(0));
    }

    /** Null where the cell is empty, as all outside the rows are. */
    public @Nullable Cell at(int column, int row) {
        @Nullable Cell[] cells = row(row);
        return column < 0 || column >= cells.length ? null : cells[column];
    }

    /**
     * This grid with some cells replaced, or emptied by null. Places before its first row or column, or past the limit,
     * are left out. An empty grid with no sheet takes that of the first cell.
     */
    public CellGrid with(Map<CellIndex, ? extends @Nullable Cell> changes) {
        TreeMap<Integer, @Nullable Cell[]> edited = new TreeMap<>();
        changes.forEach((at, cell) -> {
            if (Math.min(at.column(), at.row()) >= 0
                    && Math.max(at.column(), at.row()) < Limits.TILE_COLUMNS
                    && !Objects.equals(at(at.column(), at.row()), cell)) {
                @Nullable Cell[] cells = edited.computeIfAbsent(at.row(), row -> row(row).clone());
                if (at.column() >= cells.length) {
                    cells = Arrays.copyOf(cells, Math.max(at.column() + 1, 2 * cells.length));
                    edited.put(at.row(), cells);
                }
                cells[at.column()] = cell;
            }
        });
        if (edited.isEmpty()) {
            return this;
        }
        CellGrid grid = sheet.isEmpty() && text.isEmpty() ? new CellGrid(firstSheet(edited.values()), text) : this;
        CellGrid result = grid.withRows(edited.keySet(), row -> Objects.requireNonNull(edited.get(row)));
        // The next step of a stroke asks for these rows again.
        edited.headMap(result.rows()).forEach((row, cells) -> result.parsed[row] = new ParsedRow(cells));
        return result;
    }

    /** This grid with each cell replaced, or emptied by null, and spelled canonically for a layer with another sheet. */
    public CellGrid map(@Nullable String newSheet, Function<Cell, @Nullable Cell> change) {
        return new CellGrid(newSheet, List.of())
                .withRows(IntStream.range(0, rows()).boxed().toList(), row -> {
                    @Nullable Cell[] cells = parse(text.get(row));
                    Arrays.setAll(cells, column -> cells[column] == null ? null : change.apply(cells[column]));
                    return cells;
                });
    }

    /** Its rows in their one shortest spelling. Those that have it already cost only a glance. */
    public List<String> canonicalText() {
        Map<String, Boolean> wellSpelled = new HashMap<>();
        Predicate<String> test = spelling -> wellSpelled.computeIfAbsent(
                spelling, same -> read(same).written(sheet).equals(same));
        List<Integer> unusual = IntStream.range(0, rows())
                .filter(row -> !CellRuns.isCanonical(text.get(row), test))
                .boxed()
                .toList();
        return withRows(unusual, row -> parse(text.get(row))).text;
    }

    /** Each different cell that it holds, in the order of the rows. */
    public Set<Cell> distinct() {
        Set<String> spellings = new LinkedHashSet<>();
        for (String row : text) {
            for (CellRuns runs = new CellRuns(row); runs.next(); ) {
                spellings.add(runs.spelling());
            }
        }
        Set<Cell> cells = new LinkedHashSet<>();
        spellings.forEach(spelling -> cells.add(read(spelling)));
        return cells;
    }

    private CellGrid withRows(Collection<Integer> changed, IntFunction<@Nullable Cell[]> cellsOf) {
        List<String> rows = new ArrayList<>(text);
        Map<Cell, String> spellings = new HashMap<>();
        for (int row : changed) {
            rows.addAll(Collections.nCopies(Math.max(0, row + 1 - rows.size()), ""));
            rows.set(
                    row,
                    CellRuns.write(
                            cellsOf.apply(row), cell -> spellings.computeIfAbsent(cell, same -> same.written(sheet))));
        }
        @Nullable ParsedRow[] kept = Arrays.copyOf(parsed, rows.size());
        changed.forEach(row -> kept[row] = null);
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        return new CellGrid(sheet, rows, Arrays.copyOf(kept, rows.size()), known);
    }

    private static @Nullable String firstSheet(Collection<@Nullable Cell[]> rows) {
        return rows.stream()
                .flatMap(Arrays::stream)
                .filter(cell -> cell != null && cell.isReadable())
                .map(Cell::sheet)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Cell[] row(int row) {
        if (row < 0 || row >= parsed.length) {
            return new Cell[0];
        }
        ParsedRow found = parsed[row];
        if (found == null) {
            found = new ParsedRow(parse(text.get(row)));
            parsed[row] = found;
        }
        return found.cells;
    }

    private @Nullable Cell[] parse(String row) {
        @Nullable Cell[] cells = new Cell[(int) Math.min(Limits.TILE_COLUMNS, CellRuns.width(row))];
        for (CellRuns runs = new CellRuns(row); runs.next(); ) {
            Arrays.fill(cells, runs.column(), runs.endColumn(), read(runs.spelling()));
        }
        return cells;
    }

    private Cell read(String spelling) {
        return known.computeIfAbsent(spelling, same -> Cell.read(same, sheet));
    }
}

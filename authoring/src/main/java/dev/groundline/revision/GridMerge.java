package dev.groundline.revision;

import static dev.groundline.revision.Alignment.NONE;
import static dev.groundline.revision.TileGrid.EMPTY;

import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges rows of tiles by cell, following each cell through the rows and columns that either side added or deleted. */
final class GridMerge {
    /** Stands for a cell in a row or column that a version does not have. */
    private static final int MISSING = -1;

    private final ValueName subject;
    private final TileGrid base;
    private final TileGrid ours;
    private final TileGrid theirs;
    private final IntFunction<String> spell;
    private final boolean isPadded;
    private final List<Conflict> conflicts = new ArrayList<>();

    private GridMerge(ValueName subject, GridEdit our, GridEdit their, IntFunction<String> spell) {
        this.subject = subject;
        this.spell = spell;
        base = our.before();
        ours = our.after();
        theirs = their.after();
        isPadded = ours.isPadded() || theirs.isPadded();
    }

    /** Merges rows of letters that stand alone. */
    static MergedValue of(ValueName subject, List<?> base, List<?> ours, List<?> theirs) {
        TileGrid old = new TileGrid(base);
        TileGrid our = new TileGrid(ours);
        TileGrid their = new TileGrid(theirs);
        boolean isRagged = !Stream.of(old, our, their).allMatch(TileGrid::isRectangle);
        return of(subject, GridEdit.between(old, our), GridEdit.between(old, their), isRagged, GridMerge::quote);
    }

    /** Merges a grid that goes on, empty, beyond its rows. {@code spell} gives a tile as the file has it. */
    static MergedValue ofLayer(ValueName subject, List<GridEdit> our, List<GridEdit> their, IntFunction<String> spell) {
        return of(subject, our, their, true, spell);
    }

    static String quote(int letter) {
        return DocumentWriter.inline(Character.toString(letter));
    }

    /** It is one conflict, unless every account of the two edits leads to the same rows. */
    private static MergedValue of(
            ValueName subject, List<GridEdit> our, List<GridEdit> their, boolean isRagged, IntFunction<String> spell) {
        Set<List<GridEdit>> pairs = new LinkedHashSet<>();
        for (int i = 0; i < our.size(); i++) {
            // Like extremes go together, so that a change which both sides made counts once.
            for (int j = i % 2; j < their.size(); j += 2) {
                pairs.add(List.of(our.get(i), their.get(j)));
            }
        }
        List<@Nullable MergedValue> outcomes = new ArrayList<>();
        for (List<GridEdit> pair : pairs) {
            List<GridLine> rows = GridLine.merge(pair.get(0).rows(), pair.get(1).rows(), isRagged);
            List<GridLine> columns =
                    GridLine.merge(pair.get(0).columns(), pair.get(1).columns(), isRagged);
            outcomes.add(
                    rows == null || columns == null
                            ? null
                            : new GridMerge(subject, pair.get(0), pair.get(1), spell).merge(rows, columns));
        }
        MergedValue merged = MergedValue.ifUnanimous(outcomes);
        return merged != null
                ? merged
                : new MergedValue(
                        our.get(0).after().text(),
                        their.get(0).after().text(),
                        List.of(new Conflict(subject, GridEdit.describe(our), GridEdit.describe(their))));
    }

    private @Nullable MergedValue merge(List<GridLine> rows, List<GridLine> columns) {
        List<String> withOurs = new ArrayList<>();
        List<String> withTheirs = new ArrayList<>();
        int height = 0;
        for (GridLine row : rows) {
            StringBuilder our = new StringBuilder();
            StringBuilder their = new StringBuilder();
            int x = 0;
            int width = 0;
            for (GridLine column : columns) {
                if (row.isDeleted() || column.isDeleted()) {
                    if (losesPaint(column, row)) {
                        return null;
                    }
                    continue;
                }
                CellPair cell = cell(column, row);
                if (cell.ours != cell.theirs) {
                    conflicts.add(new Conflict(
                            subject.cell(x, withOurs.size()), spell.apply(cell.ours), spell.apply(cell.theirs)));
                }
                our.appendCodePoint(cell.ours);
                their.appendCodePoint(cell.theirs);
                x++;
                width = cell.ours != EMPTY || cell.theirs != EMPTY || (isPadded && isWritten(column, row)) ? x : width;
            }
            if (!row.isDeleted()) {
                withOurs.add(our.substring(0, our.offsetByCodePoints(0, width)));
                withTheirs.add(their.substring(0, their.offsetByCodePoints(0, width)));
                height = width > 0 || (isPadded && isWritten(row)) ? withOurs.size() : height;
            }
        }
        return new MergedValue(withOurs.subList(0, height), withTheirs.subList(0, height), conflicts);
    }

    private CellPair cell(GridLine column, GridLine row) {
        int old = at(base, column.base(), row.base());
        int our = at(ours, column.ours(), row.ours());
        int their = at(theirs, column.theirs(), row.theirs());
        if (our == MISSING && their == MISSING) {
            return crossing(column, row);
        } else if (our == MISSING || their == MISSING) {
            // An inserted line ends where the other side has cut the grid off.
            boolean isCut = our == MISSING
                    ? isCut(ours, column.ours(), row.ours())
                    : isCut(theirs, column.theirs(), row.theirs());
            int tile = isCut && isInBase(column, row) && !standsOut(column, row) ? EMPTY : Math.max(our, their);
            return new CellPair(tile, tile);
        }
        return our == old
                ? new CellPair(their, their)
                : their == old ? new CellPair(our, our) : new CellPair(our, their);
    }

    /** Where one side's new row meets the other's new column, the cell is the one tile that both have beside it. */
    private CellPair crossing(GridLine column, GridLine row) {
        boolean rowIsOurs = row.ours() != NONE;
        TileGrid across = rowIsOurs ? ours : theirs;
        TileGrid down = rowIsOurs ? theirs : ours;
        int x = column.next(rowIsOurs);
        int y = row.next(!rowIsOurs);
        int[] inRow = IntStream.of(x - 1, x)
                .filter(each -> each >= 0 && each < across.width())
                .map(each -> across.at(each, rowIsOurs ? row.ours() : row.theirs()))
                .toArray();
        int[] inColumn = IntStream.of(y - 1, y)
                .filter(each -> each >= 0 && each < down.height())
                .map(each -> down.at(rowIsOurs ? column.theirs() : column.ours(), each))
                .toArray();
        int[] shared = IntStream.of(inRow)
                .filter(tile -> IntStream.of(inColumn).anyMatch(other -> other == tile))
                .distinct()
                .toArray();
        int[] tiles = shared.length == 1
                ? shared
                : IntStream.concat(IntStream.of(inRow), IntStream.of(inColumn))
                        .distinct()
                        .toArray();
        int first = tiles.length == 0 ? EMPTY : tiles[0];
        int last = tiles.length == 0 ? EMPTY : tiles[tiles.length - 1];
        return rowIsOurs ? new CellPair(first, last) : new CellPair(last, first);
    }

    /** Whether a cell that goes with a deleted line holds something that the other side put there. */
    private boolean losesPaint(GridLine column, GridLine row) {
        int old = at(base, column.base(), row.base());
        int kept = Math.max(at(ours, column.ours(), row.ours()), at(theirs, column.theirs(), row.theirs()));
        return kept != MISSING && (old == MISSING ? standsOut(column, row) : kept != old);
    }

    /** Whether a tile of a line that one side inserted is more than that line's copy of what lies beside it. */
    private boolean standsOut(GridLine column, GridLine row) {
        boolean isOurs = at(ours, column.ours(), row.ours()) != MISSING;
        TileGrid grid = isOurs ? ours : theirs;
        int x = isOurs ? column.ours() : column.theirs();
        int y = isOurs ? row.ours() : row.theirs();
        int dx = column.base() == NONE ? 1 : 0;
        int dy = 1 - dx;
        int tile = grid.at(x, y);
        return tile != EMPTY && tile != grid.at(x - dx, y - dy) && tile != grid.at(x + dx, y + dy);
    }

    private boolean isInBase(GridLine column, GridLine row) {
        return column.base() < base.width() && row.base() < base.height();
    }

    private static boolean isCut(TileGrid grid, int column, int row) {
        return column >= grid.width() || row >= grid.height();
    }

    /** Spaces at the end of a row, and empty rows at the end, set the size of a plane that repeats. */
    private boolean isWritten(GridLine column, GridLine row) {
        boolean our = ours.has(column.ours(), row.ours());
        return our == base.has(column.base(), row.base()) ? theirs.has(column.theirs(), row.theirs()) : our;
    }

    private boolean isWritten(GridLine row) {
        boolean our = row.ours() != NONE && row.ours() < ours.height();
        boolean old = row.base() != NONE && row.base() < base.height();
        return our == old ? row.theirs() != NONE && row.theirs() < theirs.height() : our;
    }

    private static int at(TileGrid grid, int column, int row) {
        return column == NONE || row == NONE ? MISSING : grid.at(column, row);
    }

    private record CellPair(int ours, int theirs) {}
}

package dev.groundline.editor.tools.tiles;

import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Rows of tiles that are being painted. A kind is one code point. Rows that nothing changes stay as they were. */
final class TileRows {
    static final int EMPTY = ' ';

    private final List<String> rows;
    private final Size room;
    private final Map<Integer, int[]> opened = new HashMap<>();
    private final Set<Integer> changed = new HashSet<>();

    /** Starts from these rows. Nothing is painted outside {@code room}, which is in cells. */
    TileRows(List<String> rows, Size room) {
        this.rows = new ArrayList<>(rows);
        this.room = room;
    }

    boolean holds(TileCell cell) {
        return cell.column() >= 0 && cell.row() >= 0 && cell.column() < room.width() && cell.row() < room.height();
    }

    int kindAt(TileCell cell) {
        int[] row = holds(cell) ? row(cell.row()) : new int[0];
        return holds(cell) && cell.column() < row.length ? row[cell.column()] : EMPTY;
    }

    void paint(TileCell cell, int kind) {
        if (!holds(cell) || kindAt(cell) == kind) {
            return;
        }
        int[] row = row(cell.row());
        if (cell.column() >= row.length) {
            int length = row.length;
            row = Arrays.copyOf(row, Math.max(cell.column() + 1, 2 * length));
            Arrays.fill(row, length, row.length, EMPTY);
            opened.put(cell.row(), row);
        }
        row[cell.column()] = kind;
        changed.add(cell.row());
    }

    /** Visits the cells of a box that are within the room. */
    void forEachIn(Region box, Consumer<TileCell> visit) {
        for (int row = Math.max(0, box.y()); row < Math.min(room.height(), box.bottom()); row++) {
            for (int column = Math.max(0, box.x()); column < Math.min(room.width(), box.right()); column++) {
                visit.accept(new TileCell(column, row));
            }
        }
    }

    /** Visits once every cell that joins {@code start}, edge to edge, through cells of its kind. A visit may paint its cell. */
    void forEachJoined(TileCell start, Consumer<TileCell> visit) {
        int kind = kindAt(start);
        BitSet visited = new BitSet();
        Deque<TileCell> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            TileCell cell = frontier.remove();
            int index = cell.row() * room.width() + cell.column();
            if (holds(cell) && !visited.get(index) && kindAt(cell) == kind) {
                visited.set(index);
                visit.accept(cell);
                frontier.add(new TileCell(cell.column() - 1, cell.row()));
                frontier.add(new TileCell(cell.column() + 1, cell.row()));
                frontier.add(new TileCell(cell.column(), cell.row() - 1));
                frontier.add(new TileCell(cell.column(), cell.row() + 1));
            }
        }
    }

    /** The rows as a scene holds them. A changed row loses the empty cells at its end, as do the rows as a whole. */
    List<String> rows() {
        for (int index : changed) {
            rows.addAll(Collections.nCopies(Math.max(0, index + 1 - rows.size()), ""));
            int[] row = row(index);
            int length = row.length;
            while (length > 0 && row[length - 1] == EMPTY) {
                length--;
            }
            rows.set(index, new String(row, 0, length));
        }
        while (!changed.isEmpty()
                && !rows.isEmpty()
                && rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        changed.clear();
        return List.copyOf(rows);
    }

    private int[] row(int index) {
        return opened.computeIfAbsent(
                index,
                unused -> index < rows.size() ? rows.get(index).codePoints().toArray() : new int[0]);
    }
}

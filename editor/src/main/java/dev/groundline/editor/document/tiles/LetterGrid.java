package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and edits rows of letters by cell. A letter is one code point. */
final class LetterGrid {
    private final List<String> text;
    private final Map<Integer, int[]> read = new HashMap<>();

    LetterGrid(List<String> text) {
        this.text = text;
    }

    @Nullable
    Cell at(int column, int row) {
        int[] letters = row(row);
        return column < 0 || column >= letters.length ? null : Cells.ofLetter(letters[column]);
    }

    /** Rows that nothing changes stay as they were. A changed row loses the spaces at its end, as do the rows as a whole. */
    List<String> with(Map<CellIndex, @Nullable Cell> changes) {
        Map<Integer, List<String>> edited = new HashMap<>();
        changes.forEach((at, cell) -> {
            List<String> row = edited.computeIfAbsent(at.row(), index -> IntStream.of(row(index))
                    .mapToObj(Character::toString)
                    .collect(Collectors.toList()));
            put(row, at.column(), Cells.letterOf(cell), " ");
        });
        List<String> rows = new ArrayList<>(text);
        edited.forEach((index, row) -> put(rows, index, String.join("", trimmed(row, " ")), ""));
        return trimmed(rows, "");
    }

    private static void put(List<String> list, int index, String item, String filler) {
        list.addAll(Collections.nCopies(Math.max(0, index + 1 - list.size()), filler));
        list.set(index, item);
    }

    private static List<String> trimmed(List<String> list, String filler) {
        int size = list.size();
        while (size > 0 && list.get(size - 1).equals(filler)) {
            size--;
        }
        return list.subList(0, size);
    }

    private int[] row(int index) {
        return read.computeIfAbsent(
                index,
                same -> index >= 0 && index < text.size()
                        ? text.get(index).codePoints().toArray()
                        : new int[0]);
    }
}

package dev.groundline.revision;

import dev.groundline.format.Words;
import dev.groundline.revision.FileChange.ChangeKind;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Lists the rows and columns that a grid has surely gained or lost, and the cells that have changed beside that. */
final class GridDiff {
    /** More changed cells than this in one grid are given as a count and a rectangle. */
    private static final int MOST_CELLS = 12;

    private GridDiff() {}

    static List<FileChange> ofLayers(ValueName subject, TileLayer before, TileLayer after) {
        CellLetters alphabet = new CellLetters();
        return before.rows().equals(after.rows()) && Objects.equals(before.sheet(), after.sheet())
                ? List.of()
                : between(
                        subject,
                        alphabet.of(before),
                        alphabet.of(after),
                        true,
                        letter -> alphabet.spell(letter, after.sheet()));
    }

    static List<FileChange> ofLetters(ValueName subject, List<?> before, List<?> after, boolean mayMove) {
        return between(subject, before, after, mayMove, GridMerge::quote);
    }

    private static List<FileChange> between(
            ValueName subject, List<?> old, List<?> now, boolean mayMove, IntFunction<String> spell) {
        TileGrid before = new TileGrid(old);
        TileGrid after = new TileGrid(now);
        List<GridEdit> painted = GridEdit.painted(before, after);
        List<GridEdit> accounts = mayMove ? GridEdit.between(before, after) : painted;
        GridEdit edit = (accounts.stream().anyMatch(GridEdit::isInPlace) ? painted : accounts).get(0);
        Alignment rows = edit.rows().covering(before.height(), after.height());
        Alignment columns = edit.columns().covering(before.width(), after.width());
        List<FileChange> changes = new ArrayList<>(lines(subject, rows, "row"));
        changes.addAll(lines(subject, columns, "column"));

        List<FileChange> listed = new ArrayList<>();
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics down = new IntSummaryStatistics();
        int[] keptColumns = columns.kept();
        for (int row : rows.kept()) {
            for (int column : keptColumns) {
                int x = columns.target(column);
                int y = rows.target(row);
                if (before.at(column, row) != after.at(x, y)) {
                    across.accept(x);
                    down.accept(y);
                    if (listed.size() < MOST_CELLS) {
                        listed.add(new FileChange(
                                ChangeKind.CHANGED,
                                subject.cell(x, y),
                                spell.apply(before.at(column, row)),
                                spell.apply(after.at(x, y))));
                    }
                }
            }
        }
        if (down.getCount() > MOST_CELLS) {
            String area = Words.count(down.getCount(), "cell") + " in columns " + across.getMin() + " to "
                    + across.getMax() + ", rows " + down.getMin() + " to " + down.getMax();
            listed = List.of(new FileChange(ChangeKind.CHANGED, subject, "", area));
        }
        changes.addAll(listed);
        return changes;
    }

    /** Added lines are numbered as in the new grid, and deleted ones as in the old. */
    private static List<FileChange> lines(ValueName subject, Alignment lines, String noun) {
        List<FileChange> changes = new ArrayList<>();
        for (List<Integer> run : lines.insertions()) {
            if (!run.isEmpty()) {
                changes.add(new FileChange(
                        ChangeKind.ADDED,
                        subject,
                        "",
                        Words.count(run.size(), noun) + " at " + noun + " " + run.get(0)));
            }
        }
        for (int line = 0, run = 0; line < lines.targets().size(); line++) {
            if (lines.target(line) == Alignment.NONE) {
                run++;
            } else if (run > 0) {
                changes.add(new FileChange(
                        ChangeKind.REMOVED, subject, Words.count(run, noun) + " at " + noun + " " + (line - run), ""));
                run = 0;
            }
        }
        return changes;
    }
}

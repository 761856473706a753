package dev.groundline.scene;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the text of one row of cells. Spaces part its runs; a run is a cell, or {@code .} for none, and then
 * {@code *N} where it repeats.
 */
public final class CellRuns {
    private static final int MOST_DIGITS = 9;

    private final String text;
    private int start;
    private int spellingEnd;
    private int end;
    private int column;
    private int count;

    public CellRuns(String text) {
        this.text = text;
    }

    /** How many cells a row spans, which may be more than {@link Limits#TILE_COLUMNS}. */
    public static long width(String text) {
        long width = 0;
        for (CellRuns runs = new CellRuns(text); runs.scan(); ) {
            width += runs.count;
        }
        return width;
    }

    /** The canonical text of a row, in which null is an empty cell. */
    static String write(@Nullable Cell[] cells, Function<Cell, String> spelling) {
        StringBuilder text = new StringBuilder();
        for (int from = 0, to = 0; from < cells.length; from = to) {
            Cell cell = cells[from];
            while (to < cells.length && Objects.equals(cells[to], cell)) {
                to++;
            }
            if (cell != null || to < cells.length) {
                text.append(from == 0 ? "" : " ").append(cell == null ? "." : spelling.apply(cell));
                // Text that is no cell may itself end in a count, which must not be read as one.
                if (to - from > 1 || (cell != null && !cell.isReadable() && width(cell.sheet()) != 1)) {
                    text.append('*').append(to - from);
                }
            }
        }
        return text.toString();
    }

    /** Whether {@link #write} gives just this text, where cells that pass a test are spelled as it would spell them. */
    static boolean isCanonical(String text, Predicate<String> isWellSpelled) {
        CellRuns runs = new CellRuns(text);
        int lastStart = 0;
        int lastLength = 0;
        int lastEnd = -1;
        while (runs.scan()) {
            int length = runs.spellingEnd - runs.start;
            if (runs.start != lastEnd + 1
                    || (length == lastLength && text.regionMatches(lastStart, text, runs.start, length))
                    || (runs.spellingEnd < runs.end && (runs.count == 1 || text.charAt(runs.spellingEnd + 1) == '0'))
                    || !(runs.isBare() || isWellSpelled.test(runs.spelling()))) {
                return false;
            }
            lastStart = runs.start;
            lastLength = length;
            lastEnd = runs.end;
        }
        return text.isEmpty() || (lastEnd == text.length() && !(lastLength == 1 && text.charAt(lastStart) == '.'));
    }

    /** Moves to the next run that holds a cell. False at the end of the row, or at the limit of its width. */
    public boolean next() {
        while (scan() && column < Limits.TILE_COLUMNS) {
            count = Math.min(count, Limits.TILE_COLUMNS - column);
            if (spellingEnd - start != 1 || text.charAt(start) != '.') {
                return true;
            }
        }
        return false;
    }

    /** The run's cell as it is written, without its count. */
    public String spelling() {
        return text.substring(start, spellingEnd);
    }

    /** Where the run starts in the text. */
    public int offset() {
        return start;
    }

    /** The run's first column. */
    public int column() {
        return column;
    }

    /** The column after its last. */
    public int endColumn() {
        return column + count;
    }

    /** Whether the run's cell has only capitals and digits, and so no other spelling. */
    private boolean isBare() {
        for (int i = start; i < spellingEnd; i++) {
            char letter = text.charAt(i);
            if (letter > 'Z' || letter == ':') {
                return false;
            }
        }
        return true;
    }

    private boolean scan() {
        column += count;
        start = end;
        while (start < text.length() && text.charAt(start) == ' ') {
            start++;
        }
        int star = -1;
        int number = 0;
        for (end = start; end < text.length() && text.charAt(end) != ' '; end++) {
            char letter = text.charAt(end);
            if (letter == '*' && end > start) {
                star = end;
                number = 0;
            } else if (star >= 0 && letter >= '0' && letter <= '9' && end - star <= MOST_DIGITS) {
                number = 10 * number + letter - '0';
            } else {
                star = -1;
            }
        }
        boolean counted = star >= 0 && number > 0;
        spellingEnd = counted ? star : end;
        count = counted ? number : 1;
        return end > start;
    }
}

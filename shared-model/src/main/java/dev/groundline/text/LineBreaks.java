package dev.groundline.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Breaks text into lines that fit a width. */
final class LineBreaks {
    private final double limit;
    private final ToDoubleFunction<String> widthOf;
    private final List<String> lines = new ArrayList<>();
    private String line = "";

    private LineBreaks(double limit, ToDoubleFunction<String> widthOf) {
        this.limit = limit;
        this.widthOf = widthOf;
    }

    /** Breaks at newlines, then between words, and inside a word only where it is longer than a line. */
    static List<String> wrap(String text, double limit, ToDoubleFunction<String> widthOf) {
        LineBreaks breaks = new LineBreaks(limit, widthOf);
        for (String paragraph : text.lines().toList()) {
            pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT)).forEach(breaks::addWord);
            breaks.endLine();
        }
        return breaks.lines;
    }

    private void addWord(String word) {
        if (fits(word)) {
            add(word);
        } else {
            pieces(word, BreakIterator.getCharacterInstance(Locale.ROOT)).forEach(this::add);
        }
    }

    private void add(String piece) {
        if (!line.isBlank() && !fits(line + piece)) {
            endLine();
        }
        line += piece;
    }

    private boolean fits(String text) {
        return widthOf.applyAsDouble(text.strip()) <= limit;
    }

    private void endLine() {
        lines.add(line.strip());
        line = "";
    }

    private static List<String> pieces(String text, BreakIterator breaks) {
        breaks.setText(text);
        List<String> pieces = new ArrayList<>();
        for (int start = breaks.first(), end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            pieces.add(text.substring(start, end));
            start = end;
        }
        return pieces;
    }
}

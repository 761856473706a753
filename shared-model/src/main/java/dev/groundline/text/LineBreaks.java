package dev.groundline.text;

import java.util.ArrayList;
import java.util.List;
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
        String[] paragraphs = text.split("\r\n?|\n", -1);
        // A newline at the very end starts no line.
        int count = paragraphs[paragraphs.length - 1].isEmpty() ? paragraphs.length - 1 : paragraphs.length;
        for (int i = 0; i < count; i++) {
            words(paragraphs[i]).forEach(breaks::addWord);
            breaks.endLine();
        }
        return breaks.lines;
    }

    private static List<String> words(String paragraph) {
        List<String> words = new ArrayList<>();
        for (String word : TextSegments.words(paragraph)) {
            int last = words.size() - 1;
            words.add(last >= 0 && staysWith(words.get(last), word) ? words.remove(last) + word : word);
        }
        return words;
    }

    /** An ellipsis stays with its ideograph, a curly apostrophe inside its word, and French marks beside their spaces. */
    private static boolean staysWith(String before, String word) {
        char first = word.charAt(0);
        if (before.endsWith(" ")) {
            return "!?:;»".indexOf(first) >= 0 || before.strip().equals("«");
        }
        return first == '…' || (before.endsWith("’") && (Character.isLowerCase(first) || Character.isUpperCase(first)));
    }

    private void addWord(String word) {
        if (fits(word)) {
            add(word);
        } else {
            TextSegments.letters(word).forEach(this::add);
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
}

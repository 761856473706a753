package dev.groundline.editor.controls;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What was typed in a search field: words that must all occur, in any case and any order. */
public final class SearchQuery {
    private final List<String> words;

    public SearchQuery(String typed) {
        words = Arrays.stream(typed.toLowerCase(Locale.ROOT).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    /** Whether each word occurs in one of the texts. */
    public boolean matches(String... texts) {
        for (String word : words) {
            if (!occursIn(texts, word)) {
                return false;
            }
        }
        return true;
    }

    private static boolean occursIn(String[] texts, String word) {
        for (String text : texts) {
            if (text.toLowerCase(Locale.ROOT).contains(word)) {
                return true;
            }
        }
        return false;
    }
}

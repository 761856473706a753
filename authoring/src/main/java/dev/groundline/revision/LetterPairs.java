package dev.groundline.revision;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The pairs of neighbouring letters in a text, by which a rewording of it is known. */
public final class LetterPairs {
    private final Set<String> pairs = new HashSet<>();

    public LetterPairs(String text) {
        String padded = " " + text.toLowerCase(Locale.ROOT) + " ";
        for (int i = 2; i <= padded.length(); i++) {
            pairs.add(padded.substring(i - 2, i));
        }
    }

    /** Dice's coefficient, from 0 to 1. */
    public double likeness(LetterPairs other) {
        return 2.0 * pairs.stream().filter(other.pairs::contains).count() / (pairs.size() + other.pairs.size());
    }
}

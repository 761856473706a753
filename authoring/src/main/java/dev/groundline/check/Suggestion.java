package dev.groundline.check;

import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to say about a name that matches nothing. */
final class Suggestion {
    private static final int MOST_LISTED = 6;
    /** Comparing spellings is slow, so only this many of the names that begin or end alike are tried. */
    private static final int MOST_COMPARED = 200;

    private Suggestion() {}

    /** The known name that {@code typed} is probably a slip for. */
    static Optional<String> meant(String typed, Collection<String> known) {
        List<String> alike = known.stream()
                .filter(name -> isAlike(typed, name))
                .limit(MOST_COMPARED)
                .toList();
        return Words.nearest(typed, alike);
    }

    /** A sentence that offers the name meant, or else the few that there are, or else {@code otherwise}. */
    static String remedy(String typed, Collection<String> known, String otherwise) {
        return meant(typed, known)
                .map(name -> "Did you mean " + Words.quote(name) + "?")
                .orElse(known.isEmpty() || known.size() > MOST_LISTED ? otherwise : "Use " + Words.oneOf(known) + ".");
    }

    /** Puts the name meant in place of the one at a pointer, if one is plainly meant. */
    static Problem.@Nullable Fix fix(String pointer, String typed, Collection<String> known) {
        return meant(typed, known)
                .map(name -> new Problem.Fix("Change to " + Words.quote(name), pointer, name))
                .orElse(null);
    }

    /** Whether two names differ only in one stretch of two letters or fewer, which is not most of them. */
    private static boolean isAlike(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int longer = Math.max(a.length(), b.length());
        int start = 0;
        while (start < shorter && a.regionMatches(true, start, b, start, 1)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && a.regionMatches(true, a.length() - 1 - end, b, b.length() - 1 - end, 1)) {
            end++;
        }
        return longer - start - end <= Math.min(2, longer / 2);
    }
}

package dev.groundline.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message of a gettext file.
 *
 * @param line where its translation starts, counted from 1
 * @param comments the lines above it, each with its {@code #}
 * @param body its keywords and strings as they were written, less the {@code #~} of an obsolete one
 * @param source empty in the file's header
 * @param translation empty where there is none yet, or there are only plural forms
 */
public record PoEntry(
        int line,
        List<String> comments,
        List<String> body,
        @Nullable String context,
        String source,
        String translation,
        boolean obsolete) {

    public boolean isHeader() {
        return source.isEmpty() && context == null;
    }

    /** Whether it is marked as a guess, which a translator has still to check. */
    public boolean isFuzzy() {
        return comments.stream().anyMatch(comment -> comment.startsWith("#,") && comment.contains("fuzzy"));
    }

    /** Whether a game shows its translation. */
    public boolean isInUse() {
        return !obsolete && context == null && !isHeader() && !translation.isBlank() && !isFuzzy();
    }
}

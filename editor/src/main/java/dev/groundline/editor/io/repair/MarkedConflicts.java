package dev.groundline.editor.io.repair;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The versions of a file that git has left with conflict markers in it.
 *
 * @param base null unless every conflict shows it, as git's {@code diff3} style does
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record MarkedConflicts(byte[] mine, byte @Nullable [] base, byte[] theirs) {
    private static final Pattern CONFLICT = Pattern.compile(
            "^<{7}(?: [^\\n]*)?\\r?\\n(?<mine>.*?)"
                    + "(?:^\\|{7}[^\\n]*\\n(?<base>.*?))?"
                    + "^={7}\\r?\\n(?<theirs>.*?)"
                    + "^>{7}[^\\n]*\\n?",
            Pattern.MULTILINE | Pattern.DOTALL | Pattern.UNIX_LINES);

    /** Empty where the file has no conflict. */
    static Optional<MarkedConflicts> in(byte[] file) {
        // Markers are ASCII, and this encoding passes every other byte through as it is.
        String text = new String(file, StandardCharsets.ISO_8859_1);
        List<Boolean> showsBase = new ArrayList<>();
        for (Matcher conflict = CONFLICT.matcher(text); conflict.find(); ) {
            showsBase.add(conflict.group("base") != null);
        }
        return showsBase.isEmpty()
                ? Optional.empty()
                : Optional.of(new MarkedConflicts(
                        side(text, "mine"),
                        showsBase.contains(false) ? null : side(text, "base"),
                        side(text, "theirs")));
    }

    private static byte[] side(String text, String name) {
        return CONFLICT.matcher(text).replaceAll("${" + name + "}").getBytes(StandardCharsets.ISO_8859_1);
    }
}

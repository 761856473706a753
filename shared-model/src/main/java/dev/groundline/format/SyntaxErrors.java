package dev.groundline.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Says in plain words why a text is not JSON, and what to do about it. */
final class SyntaxErrors {
    static final String NOT_TEXT = "This is not a text file. Name a JSON file, or restore a whole copy.";

    /** Pictures, sounds and archives all have a zero among this many first bytes. */
    private static final int HEADER = 32;

    /** A phrase of the parser's message, and ours. The first that matches is taken. */
    private static final List<Map.Entry<String, String>> CAUSES = List.of(
            Map.entry(
                    "unquoted character",
                    "A text runs into a line break or a tab. Close its quote, or write \\n or \\t."),
            Map.entry("CTRL-CHAR", "A control character is here. Delete it, or restore a whole copy."),
            Map.entry("('<' (code 60))", "A stray < is here, perhaps a conflict marker from git. Finish the merge."),
            Map.entry("comment?", "JSON has no comments. Put the remark in a \"note\" key, which any object may have."),
            Map.entry("('#' (code 35))", "A # is outside quotes. Quote a colour, and put a comment in a \"note\" key."),
            Map.entry("(''' (code 39))", "JSON does not allow single quotes. Use double quotes, \"."),
            Map.entry("Invalid UTF-8", "The text here is not UTF-8. Save the file as UTF-8."),
            Map.entry("escape", "A backslash starts an escape in JSON. Write / in a path, or \\\\ for a backslash."),
            Map.entry("comma to separate", "A comma or a closing bracket is missing before this place. Add it."),
            Map.entry("to start field name", "A key should start here. Put its name in double quotes."),
            Map.entry("a colon to separate", "A colon is missing between the key and its value. Add it."),
            Map.entry("close marker", "This bracket does not match the one that is open. Check the brackets above."));

    private SyntaxErrors() {}

    static String code(IOException failure) {
        return failure instanceof StreamConstraintsException ? "limit" : "syntax";
    }

    /** Explains a failure that the parser met at {@code offset}. */
    static String explain(IOException failure, byte[] text, int offset) {
        String said = String.valueOf(
                failure instanceof JsonProcessingException json ? json.getOriginalMessage() : failure.getMessage());
        if (IntStream.range(0, Math.min(HEADER, text.length)).anyMatch(i -> text[i] == 0)) {
            return NOT_TEXT;
        } else if (failure instanceof StreamConstraintsException) {
            return said.contains("nesting")
                    ? "Lists and objects are nested more than " + FileLimits.NESTING
                            + " deep, which is the limit. Flatten them."
                    : "This value is too long. The limits are " + Words.count(FileLimits.TEXT)
                            + " characters for a text, 50,000 for a key and 1,000 digits for a number.";
        } else if (failure instanceof JsonEOFException || said.contains("end-of-input")) {
            return "The file ends in the middle of a value. Add the missing bracket or quote, or restore a whole copy.";
        }
        int from = Math.max(0, Math.min(offset, text.length) - 3);
        String near = new String(text, from, Math.min(8, text.length - from), StandardCharsets.UTF_8);
        if (near.matches("(?s).*[\\u2018\\u2019\\u201c\\u201d].*")) {
            return "A curly quote is here, as word processors type them. Use straight double quotes, \".";
        } else if (near.matches("(?s).*[\\u00a0\\u200b\\u202f\\u3000\\ufeff].*")) {
            return "An invisible character is here, such as a no-break space. Delete it.";
        }
        for (Map.Entry<String, String> cause : CAUSES) {
            if (said.contains(cause.getKey())) {
                return cause.getValue();
            }
        }
        return Words.oneLine(said.replaceFirst("(?s)(: was expecting|: expected|: enable| \\(for ).*", "")
                        .replaceFirst(" \\(code \\d+[^)]*\\)", ""))
                + ". JSON has text in double quotes, plain numbers such as -0.5, true, false, [lists] and {objects}.";
    }
}

package dev.groundline.language;

import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Severity;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a gettext {@code .po} file in UTF-8. It is small enough to ship in the player for browsers. */
public final class PoReader {
    /** The code of every problem that it finds. */
    public static final String CODE = "bad-translations";

    private static final String ESCAPES = "abfnrtv\"\\";
    private static final String ESCAPED = "\007\b\f\n\r\t\013\"\\";

    private final FilePath file;
    private final List<PoEntry> entries = new ArrayList<>();
    private final Map<List<@Nullable String>, Integer> linesOfMessages = new HashMap<>();

    // The entry that is being read.
    private final List<String> comments = new ArrayList<>();
    private final List<String> body = new ArrayList<>();
    private final Map<String, String> strings = new HashMap<>();
    private @Nullable String keyword;
    private boolean obsolete;
    private int translationLine;

    private int line;

    private PoReader(FilePath file) {
        this.file = file;
    }

    /**
     * The entries of a located file, in order. Comments that no message follows are a last, obsolete entry.
     *
     * @throws ProblemException at the first fault
     */
    public static List<PoEntry> read(FilePath file, FileSource files) {
        try {
            return new PoReader(file).read(new String(files.read(file), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new ProblemException(Problem.inFile(file, CODE, "It cannot be read: " + Words.cause(e) + "."));
        }
    }

    private List<PoEntry> read(String text) {
        for (String written : text.substring(text.startsWith("\ufeff") ? 1 : 0).split("\r\n?|\n", -1)) {
            line++;
            if (written.indexOf('\ufffd') >= 0 || written.indexOf(0) >= 0) {
                throw fault("This line is not in UTF-8. Save the file in that encoding.");
            }
            readLine(written.strip());
        }
        if (keyword != null) {
            endEntry();
        }
        if (!comments.isEmpty()) {
            entries.add(new PoEntry(line, List.copyOf(comments), List.of(), null, "", "", true));
        }
        return entries;
    }

    private void readLine(String written) {
        boolean struckOut = written.startsWith("#~") && !written.startsWith("#~|");
        String text = struckOut ? written.substring(2).strip() : written;
        boolean begins = text.startsWith("#") || text.startsWith("msgctxt") || text.matches("msgid[\\s\"].*");
        if (begins && translationLine > 0) {
            endEntry();
        }
        if (text.startsWith("#")) {
            comments.add(text);
        } else if (!text.isEmpty()) {
            readStatement(text);
            body.add(text);
            obsolete = struckOut;
        }
    }

    /** A string, which follows a keyword or goes on from the line before. */
    private void readStatement(String text) {
        int quote = text.indexOf('"');
        if (quote != 0) {
            String word = quote < 0 ? text : text.substring(0, quote).strip();
            if (!word.matches("msgctxt|msgid|msgid_plural|msgstr(\\[\\d+])?") || quote < 0) {
                throw fault(
                        Words.quote(text) + " is not msgid or msgstr with a text in straight quotes, nor a # comment.");
            }
            boolean translates = word.startsWith("msgstr");
            if (strings.containsKey(word) || (translates && !strings.containsKey("msgid"))) {
                throw fault("Each msgid needs one msgstr after it, and this " + word + " is out of turn.");
            }
            keyword = word;
            translationLine = translates && translationLine == 0 ? line : translationLine;
        } else if (keyword == null) {
            throw fault("This text follows no msgid or msgstr.");
        }
        strings.merge(keyword, unquote(text.substring(quote)), String::concat);
    }

    private String unquote(String quoted) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < quoted.length(); i++) {
            char letter = quoted.charAt(i);
            if (letter == '"') {
                if (i < quoted.length() - 1) {
                    throw fault("There is more after the closing quote. Write a quote within a text as \\\".");
                }
                return text.toString();
            } else if (letter == '\\' && ++i < quoted.length()) {
                int escape = ESCAPES.indexOf(quoted.charAt(i));
                if (escape < 0) {
                    throw fault("\\" + quoted.charAt(i) + " means nothing. Write a backslash as \\\\.");
                }
                letter = ESCAPED.charAt(escape);
            }
            text.append(letter);
        }
        throw fault("The text has no closing quote.");
    }

    private void endEntry() {
        String source = strings.get("msgid");
        if (source == null || translationLine == 0) {
            throw fault("The last message has no msgstr.");
        }
        String context = strings.get("msgctxt");
        Integer earlier = obsolete ? null : linesOfMessages.put(Arrays.asList(context, source), translationLine);
        if (earlier != null) {
            line = translationLine;
            throw fault(Words.quote(source) + " is also translated at line " + earlier + ". Keep one of the two.");
        }
        String translation = strings.getOrDefault("msgstr", "");
        entries.add(new PoEntry(
                translationLine, List.copyOf(comments), List.copyOf(body), context, source, translation, obsolete));
        comments.clear();
        body.clear();
        strings.clear();
        keyword = null;
        translationLine = 0;
    }

    /** A text as a gettext string on one line. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            int escape = ESCAPED.indexOf(text.charAt(i));
            quoted.append(escape < 0 ? "" : "\\").append(escape < 0 ? text.charAt(i) : ESCAPES.charAt(escape));
        }
        return quoted.append('"').toString();
    }

    private ProblemException fault(String message) {
        return new ProblemException(new Problem(file, line, 1, "", Severity.ERROR, CODE, message));
    }
}

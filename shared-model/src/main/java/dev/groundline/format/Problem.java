package dev.groundline.format;

import dev.groundline.api.Api;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in a user's file.
 *
 * @param file the located file
 * @param line counted from 1
 * @param column counted from 1, in characters
 * @param pointer the JSON pointer of the value at fault; empty for the whole file
 * @param code a stable name for the kind of problem
 * @param message the cause, then the remedy
 * @param subject the id of the object at fault, where it has one
 */
@Api({"file", "code", "message", "isError", "toString"})
public record Problem(
        FilePath file,
        int line,
        int column,
        String pointer,
        Severity severity,
        String code,
        String message,
        @Nullable String subject,
        @Nullable Fix fix)
        implements Comparable<Problem> {

    public Problem(
            FilePath file, int line, int column, String pointer, Severity severity, String code, String message) {
        this(file, line, column, pointer, severity, code, message, null, null);
    }

    /** An error in a file as a whole. */
    public static Problem inFile(FilePath file, String code, String message) {
        return new Problem(file, 1, 1, "", Severity.ERROR, code, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    Problem withSubject(@Nullable String id) {
        return new Problem(file, line, column, pointer, severity, code, message, id, fix);
    }

    /** The problem on one line, with its file spelled as given. */
    public String describe(String shownFile) {
        return Words.oneLine(shownFile + ":" + line + ":" + column + ": " + severity + " " + code + ": " + message);
    }

    /** By file, then by place. */
    @Override
    public int compareTo(Problem other) {
        int order = file.value().compareTo(other.file.value());
        order = order != 0 ? order : Integer.compare(line, other.line);
        order = order != 0 ? order : Integer.compare(column, other.column);
        order = order != 0 ? order : code.compareTo(other.code);
        return order != 0 ? order : message.compareTo(other.message);
    }

    @Override
    public String toString() {
        return describe(file.value());
    }

    /**
     * A remedy that needs no judgement: one value to put in the problem's file.
     *
     * @param value of the key's own Java type; null leaves the key out
     */
    public record Fix(String label, String pointer, @Nullable Object value) {
        public <T extends Document> T applyTo(T document) {
            return Pointers.with(document, pointer, value);
        }
    }
}

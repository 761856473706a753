package dev.groundline.format;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What reading a file gave: its content, its problems, and the place of each of its values. */
public final class Parsed<T extends Document> {
    private final FilePath file;
    private final @Nullable T salvaged;
    private final boolean whole;
    private final List<Problem> problems;
    private final SourceText text;

    Parsed(FilePath file, @Nullable T salvaged, boolean whole, List<Problem> problems, SourceText text) {
        this.file = file;
        this.salvaged = salvaged;
        this.whole = whole;
        this.problems = problems.stream().sorted().toList();
        this.text = text;
    }

    /** A document that is held in memory. Its UTF-8 is fetched only if a place is asked for. */
    public static <T extends Document> Parsed<T> of(FilePath file, T document, Supplier<byte[]> text) {
        ProblemCollector findings = new ProblemCollector(file, new SourceText(text));
        DocumentRules.check(document, findings);
        return findings.parsed(document);
    }

    static <T extends Document> Parsed<T> failed(Problem problem) {
        return new Parsed<>(problem.file(), null, false, List.of(problem), SourceText.EMPTY);
    }

    public FilePath file() {
        return file;
    }

    /** The content, or null where using or saving it would lose something. It may still break a rule. */
    public @Nullable T value() {
        return whole ? salvaged : null;
    }

    /**
     * The content, with defaults in place of whatever could not be read, so that one run can find every problem. Lists
     * keep their indexes. It is null where the file is not JSON, and must never be saved.
     */
    public @Nullable T salvaged() {
        return salvaged;
    }

    /** In the order of their places. */
    public List<Problem> problems() {
        return problems;
    }

    /**
     * The content of a file that has no errors.
     *
     * @throws ProblemException otherwise
     */
    public T orThrow() {
        if (salvaged == null || problems.stream().anyMatch(Problem::isError)) {
            throw new ProblemException(problems);
        }
        return salvaged;
    }

    /** Where a value starts; for one that the file leaves out, where the nearest that encloses it does. */
    public TextPosition locate(String pointer) {
        return text.locate(pointer);
    }

    /** A problem at a value of this file. */
    public Problem problem(String pointer, Severity severity, String code, String message) {
        TextPosition place = locate(pointer);
        return new Problem(file, place.line(), place.column(), pointer, severity, code, message);
    }
}

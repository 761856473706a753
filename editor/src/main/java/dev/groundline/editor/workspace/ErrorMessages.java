package dev.groundline.editor.workspace;

import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.stream.Collectors;

/** Puts failures into words for the user. */
public final class ErrorMessages {
    private static final int MOST_PROBLEMS = 8;

    private ErrorMessages() {}

    public static String explain(Throwable failure) {
        if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return explain(unchecked.getCause());
        } else if (failure instanceof OutOfMemoryError) {
            return "Groundline ran out of memory. Start it with more, such as JAVA_OPTS=-Xmx4g.";
        } else if (failure instanceof ProblemException found) {
            return list(found.problems());
        } else if (failure instanceof FileSystemException fault && fault.getFile() != null) {
            return fault.getFile() + ": " + Words.cause(fault) + ".";
        }
        return failure instanceof IOException && failure.getMessage() != null
                ? failure.getMessage()
                : failure.toString();
    }

    /** Whether a later Groundline wrote a file, which this one must then never replace. */
    public static boolean isNewer(Parsed<?> parsed) {
        return parsed.problems().stream().anyMatch(problem -> problem.code().equals("newer-version"));
    }

    /** The first few errors, each with its place. */
    public static String list(List<Problem> problems) {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        String shown = errors.stream()
                .limit(MOST_PROBLEMS)
                .map(error -> "%s, line %s, column %s:\n%s"
                        .formatted(error.file().fileName(), error.line(), error.column(), error.message()))
                .collect(Collectors.joining("\n\n"));
        int more = errors.size() - MOST_PROBLEMS;
        return more > 0 ? shown + "\n\nAnd " + Words.count(more, "more error") + "." : shown;
    }
}

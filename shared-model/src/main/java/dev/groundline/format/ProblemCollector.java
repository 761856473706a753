package dev.groundline.format;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the problems of one file while it is read. */
final class ProblemCollector {
    private final FilePath file;
    private final SourceText text;
    private final List<Problem> problems = new ArrayList<>();
    private boolean whole = true;

    ProblemCollector(FilePath file, SourceText text) {
        this.file = file;
        this.text = text;
    }

    /** Reports a value that could not be kept. */
    void lost(int offset, String pointer, String code, String message) {
        whole = false;
        problems.add(at(text.placeOf(offset), pointer, code, message));
        if (isFull()) {
            String tooMany = "Reading stopped after " + Words.count(FileLimits.PROBLEMS)
                    + " problems. Mend these to see the rest.";
            throw new Stop(at(text.placeOf(offset), pointer, "too-many-problems", tooMany), true);
        }
    }

    /** Reports a broken rule that leaves the content fit to open and to save. */
    void broken(String pointer, @Nullable String subject, String code, String message) {
        if (!isFull()) {
            problems.add(at(text.locate(pointer), pointer, code, message).withSubject(subject));
        }
    }

    /** Reports a broken rule that a world relies on. */
    void refused(String pointer, @Nullable String subject, String code, String message) {
        whole = false;
        broken(pointer, subject, code, message);
    }

    /** The signal to give up on the file, with one last problem. */
    Stop stop(int offset, String pointer, String code, String message) {
        return new Stop(at(text.placeOf(offset), pointer, code, message), false);
    }

    /** Whether a problem has been reported at this value, inside it, or at a misspelled key of it. */
    boolean touches(String pointer) {
        return problems.stream().anyMatch(problem -> (problem.pointer() + "/").startsWith(pointer + "/"));
    }

    boolean isFull() {
        return problems.size() >= FileLimits.PROBLEMS;
    }

    <T extends Document> Parsed<T> parsed(@Nullable T content) {
        return new Parsed<>(file, content, whole, problems, text);
    }

    <T extends Document> Parsed<T> stopped(Stop stop) {
        if (!stop.keepsEarlier) {
            problems.clear();
        }
        problems.add(stop.last);
        return parsed(null);
    }

    private Problem at(TextPosition place, String pointer, String code, String message) {
        return new Problem(file, place.line(), place.column(), pointer, Severity.ERROR, code, message);
    }

    /** Ends the reading of a file. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Problem last;
        private final boolean keepsEarlier;

        private Stop(Problem last, boolean keepsEarlier) {
            super(last.message(), null, false, false);
            this.last = last;
            this.keepsEarlier = keepsEarlier;
        }

        /** The same, but the problems found so far still stand. */
        Stop afterEarlier() {
            return new Stop(last, true);
        }
    }
}

package dev.groundline.format;

import dev.groundline.api.Api;
import java.util.List;
import java.util.stream.Collectors;

/** Thrown where work cannot go on because of problems in users' files. Its message lists them, one a line. */
@Api("problems")
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public ProblemException(Problem problem) {
        this(List.of(problem));
    }

    public List<Problem> problems() {
        return problems;
    }
}

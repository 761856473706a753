package dev.groundline.cli.command;

import dev.groundline.check.Validator;
import dev.groundline.cli.report.ProblemFormat;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.cli.support.Inputs;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Check files, and report each problem with its place and remedy.")
public final class ValidateCommand extends GameCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search.")
    List<Path> paths;

    @Option(names = "--format", paramLabel = "text|json|github", description = "How to print problems. Default: text.")
    ProblemFormat format = ProblemFormat.TEXT;

    @Option(names = "--strict", description = "Exit 1 for warnings too.")
    boolean strict;

    @Override
    public Integer call() throws IOException {
        List<FilePath> files;
        try {
            files = Inputs.expand(paths);
        } catch (ProblemException e) {
            format.print(e.problems(), out());
            return FAILED;
        }
        // A file that several scenes use has its problems listed once.
        Set<Problem> problems = new TreeSet<>();
        if (Files.isDirectory(paths.get(0))
                && files.stream().noneMatch(file -> FileKind.readAs(file) == FileKind.SCENE)) {
            problems.add(Inputs.nothingIn(paths.get(0), FileKind.SCENE));
        }

        Validator validator = new Validator(games.assets());
        forEach("Checking", files, validator::check).forEach(problems::addAll);
        format.print(List.copyOf(problems), out());

        long errors = problems.stream().filter(Problem::isError).count();
        long warnings = problems.size() - errors;
        String found = problems.isEmpty()
                ? "no problems"
                : Words.count(errors, "error") + ", " + Words.count(warnings, "warning");
        err().println(Words.count(files.size(), "file") + ": " + found + ".");
        return errors > 0 || (strict && warnings > 0) ? FAILED : OK;
    }
}

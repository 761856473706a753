package dev.groundline.cli.command;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.Inputs;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "format", description = "Rewrite files in the canonical form.")
public final class FormatCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search.")
    List<Path> paths;

    @Option(names = "--check", description = "Change nothing. List the files that differ, and exit 1 if any do.")
    boolean check;

    @Override
    public Integer call() throws IOException {
        List<FormatResult> outcomes = forEach("Formatting", Inputs.expand(paths), this::format);
        int differing = 0;
        int refused = 0;
        for (FormatResult outcome : outcomes) {
            outcome.problems.forEach(problem -> err().println(DisplayPaths.problem(problem)));
            refused += outcome.problems.isEmpty() ? 0 : 1;
            if (outcome.differs) {
                differing++;
                out().println(DisplayPaths.line(outcome.file));
            }
        }
        out().flush();
        String found = check ? " not in the canonical form" : " rewritten";
        String left = refused == 0 ? "" : ", " + Words.count(refused) + " left alone because of errors";
        err().println(Words.count(outcomes.size(), "file") + ": " + Words.count(differing) + found + left + ".");
        return refused > 0 || (check && differing > 0) ? FAILED : OK;
    }

    private FormatResult format(FilePath file) {
        Parsed<? extends Document> parsed =
                DocumentReader.read(file, FileSource.DISK, FileKind.readAs(file).type());
        if (parsed.value() == null || !parsed.problems().isEmpty()) {
            return new FormatResult(file, false, parsed.problems());
        }
        try {
            byte[] canonical = DocumentWriter.write(parsed.orThrow());
            boolean differs = !Arrays.equals(canonical, FileSource.DISK.read(file));
            if (differs && !check) {
                SafeFiles.write(file.toPath(), canonical);
            }
            return new FormatResult(file, differs, List.of());
        } catch (IOException e) {
            String message = "The file cannot be saved: " + Words.cause(e) + ". It is as it was.";
            return new FormatResult(file, false, List.of(Problem.inFile(file, "unwritable-file", message)));
        }
    }

    private record FormatResult(FilePath file, boolean differs, List<Problem> problems) {}
}

package dev.groundline.cli.command;

import dev.groundline.cli.report.JUnitReport;
import dev.groundline.cli.report.TrialResult;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.cli.support.Inputs;
import dev.groundline.cli.support.LanguageOption;
import dev.groundline.disk.OwnFiles;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Ticks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Play playthroughs with no window, and check what they expect.")
public final class TestCommand extends GameCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Playthroughs, or folders to search.")
    List<Path> paths;

    @Option(names = "--junit", paramLabel = "XML", description = "Also write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--pictures",
            paramLabel = "FOLDER",
            description = "Save pictures of failures here. Default: beside each playthrough.")
    @Nullable
    Path pictures;

    @Option(names = "--update", description = "Save the view as each golden picture that is missing or differs.")
    boolean update;

    @Mixin
    LanguageOption language;

    @Override
    public Integer call() throws IOException {
        requireEnding("--junit", junit, ".xml");
        if (junit != null) {
            OwnFiles.requireReplaceable(junit, JUnitReport::isOne);
        }
        List<FilePath> files = Inputs.expand(paths, List.of(FileKind.PLAYTHROUGH));

        Path shared = Inputs.sharedFolder(files);
        List<TrialResult> results = forEach("Playing", files, file -> {
            Path beside = Objects.requireNonNull(file.toPath().getParent());
            return new PlaythroughTrial(
                            file,
                            games,
                            language,
                            pictures == null ? beside : pictures.resolve(shared.relativize(beside)),
                            update)
                    .run();
        });
        for (TrialResult result : results) {
            out().println((result.passed() ? "PASS " : "FAIL ") + DisplayPaths.line(result.file()));
            result.problems().forEach(problem -> out().println(DisplayPaths.problem(problem)));
            result.updated().forEach(golden -> out().println("UPDATED " + DisplayPaths.line(golden)));
        }
        out().flush();
        long passed = results.stream().filter(TrialResult::passed).count();
        long played = results.stream().mapToLong(TrialResult::ticks).sum() / Ticks.PER_SECOND;
        err().println(Words.count(passed) + " of " + Words.count(results.size(), "playthrough") + " passed, in "
                + Words.count(played, "second") + " of game time.");
        if (junit != null) {
            SafeFiles.write(junit, xml -> JUnitReport.write(results, xml));
        }
        return passed == results.size() ? OK : FAILED;
    }
}

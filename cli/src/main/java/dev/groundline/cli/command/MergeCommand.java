package dev.groundline.cli.command;

import dev.groundline.cli.report.ConflictMarkers;
import dev.groundline.cli.support.Failure;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.cli.support.Versions;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Merge two versions of a file by id and key, as a git merge driver.",
        footer = {
            "%nTo have git use it:",
            "  git config merge.groundline.driver 'groundline merge %%O %%A %%B --name %%P'",
            "  echo '*.scene.json merge=groundline' >> .gitattributes"
        })
public final class MergeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both sides started from.")
    Path base;

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version. The result is written here.")
    Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    Path theirs;

    @Option(names = "--name", paramLabel = "PATH", description = "What to call the file in messages.")
    @Nullable
    String name;

    @Override
    public Integer call() throws IOException {
        List<Optional<Parsed<? extends Document>>> versions = readVersions();
        Parsed<? extends Document> our = versions.get(1).orElseThrow(() -> isEmpty(ours));
        Parsed<? extends Document> their = versions.get(2).orElseThrow(() -> isEmpty(theirs));
        Merge merge = Merge.of(
                versions.get(0).map(Parsed::value).orElse(null),
                Objects.requireNonNull(our.value()),
                Objects.requireNonNull(their.value()));
        merge.renamed()
                .forEach((subject, id) ->
                        say("both sides added " + subject + ", so theirs is now " + Words.quote(id) + "."));

        if (!merge.conflicts().isEmpty()) {
            SafeFiles.write(ours, ConflictMarkers.join(merge.withOurs(), merge.withTheirs()));
            merge.conflicts().forEach(conflict -> say("conflict in " + conflict));
            say("both sides are in the file, between conflict markers. Everything else is merged.");
            return FAILED;
        }
        SafeFiles.write(ours, DocumentWriter.write(merge.withOurs()));
        Set<String> known = Stream.of(our, their)
                .flatMap(side -> side.problems().stream())
                .map(Problem::message)
                .collect(Collectors.toSet());
        List<Problem> fresh = Parsed.of(our.file(), merge.withOurs()).problems().stream()
                .filter(problem -> !known.contains(problem.message()))
                .toList();
        fresh.forEach(problem ->
                say("conflict at line " + problem.line() + ", where both sides' changes meet: " + problem.message()));
        return fresh.isEmpty() ? OK : FAILED;
    }

    private List<Optional<Parsed<? extends Document>>> readVersions() throws IOException {
        try {
            return Versions.read(List.of(base, ours, theirs));
        } catch (ProblemException e) {
            say("not merged, because a version of it cannot be read. Ours is as it was, without their changes.");
            throw e;
        }
    }

    private void say(String message) {
        err().println(Words.oneLine((name != null ? name : ours.toString()) + ": " + message));
    }

    private static Failure isEmpty(Path version) {
        return new Failure("Nothing was merged, because " + Words.quote(version) + " is empty.");
    }
}

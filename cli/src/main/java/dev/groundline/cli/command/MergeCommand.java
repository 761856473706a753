package dev.groundline.cli.command;

import dev.groundline.cli.report.ConflictMarkers;
import dev.groundline.cli.support.Failure;
import dev.groundline.cli.support.Shown;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.cli.support.Version;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
            "  git config merge.groundline.recursive binary",
            "  echo '*.scene.json merge=groundline eol=lf' >> .gitattributes"
        })
public final class MergeCommand extends Subcommand {
    private static final List<String> SIDES = List.of("base", "ours", "theirs");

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
        List<Version> versions = Version.readAll(List.of(base, ours, theirs));
        if (versions.stream().anyMatch(Version::isUnreadable)) {
            reportUnreadable(versions);
            return FAILED;
        }
        Version our = versions.get(1);
        Version their = versions.get(2);
        Merge merge = Merge.of(versions.get(0).document(), documentOf(our), documentOf(their));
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

    /** Git's own names for the versions say nothing, and its files are gone by the time that anyone looks. */
    private void reportUnreadable(List<Version> versions) {
        say("not merged, because a version of it cannot be read. Ours is as it was, without their changes.");
        for (int i = 0; i < versions.size(); i++) {
            String side = shownName() + " (" + SIDES.get(i) + ")";
            if (versions.get(i).isUnreadable()) {
                versions.get(i).problems().forEach(problem -> err().println(problem.describe(side)));
            }
        }
    }

    private void say(String message) {
        err().println(Words.oneLine(shownName() + ": " + message));
    }

    private String shownName() {
        return name != null ? name : ours.toString();
    }

    private static Document documentOf(Version side) {
        Document document = side.document();
        if (document == null) {
            throw new Failure("Nothing was merged, because " + Words.quote(Shown.path(side.file())) + " is empty.");
        }
        return document;
    }
}

package dev.groundline.cli.command;

import dev.groundline.cli.report.ConflictMarkers;
import dev.groundline.cli.support.FileVersion;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Parsed;
import dev.groundline.format.Words;
import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
        List<FileVersion> versions = FileVersion.readAll(List.of(base, ours, theirs));
        Document our = versions.get(1).document();
        Document their = versions.get(2).document();
        if (our == null || their == null || versions.get(0).isUnreadable()) {
            return mergeByLine(versions);
        }
        Merge merge = Merge.of(versions.get(0).document(), our, their);
        merge.renamed()
                .forEach((subject, id) ->
                        say("both sides added " + subject + ", so theirs is now " + Words.quote(id) + "."));
        if (merge.conflicts().isEmpty()) {
            SafeFiles.write(ours, DocumentWriter.write(merge.withOurs()));
            return OK;
        }
        SafeFiles.write(ours, ConflictMarkers.join(merge.withOurs(), merge.withTheirs()));
        merge.conflicts().forEach(conflict -> say("conflict in " + conflict));
        say("both sides are in the file, between conflict markers. Everything else is merged.");
        return FAILED;
    }

    /** Where a version cannot be read. The result stands only if it can be, as when a side has mended the base. */
    private int mergeByLine(List<FileVersion> versions) throws IOException {
        byte[] old = versions.get(0).bytes();
        byte[] our = versions.get(1).bytes();
        byte[] their = versions.get(2).bytes();
        Document readable = Stream.of(versions.get(1), versions.get(2))
                .map(FileVersion::document)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (readable != null && versions.get(0).isUnreadable()) {
            byte[] merged = ConflictMarkers.markingOverlaps(old, our, their);
            Parsed<? extends Document> parsed = DocumentReader.read(FilePath.of(ours), merged, readable.getClass());
            if (parsed.problems().isEmpty()) {
                SafeFiles.write(ours, DocumentWriter.write(parsed.orThrow()));
                say("merged by line, because the base cannot be read.");
                return OK;
            }
        }
        SafeFiles.write(ours, ConflictMarkers.markingTheirChanges(old, our, their));
        say("not merged, because a version of it cannot be read. Their changes are between conflict markers.");
        // Git's own names for the versions say nothing, and its files are gone by the time that anyone looks.
        for (int i = 0; i < versions.size(); i++) {
            String side = shownName() + " (" + SIDES.get(i) + ")";
            if (versions.get(i).isUnreadable()) {
                versions.get(i).problems().forEach(problem -> err().println(problem.describe(side)));
            } else if (i > 0 && versions.get(i).document() == null) {
                err().println(Words.oneLine(side + " is empty."));
            }
        }
        return FAILED;
    }

    private void say(String message) {
        err().println(Words.oneLine(shownName() + ": " + message));
    }

    private String shownName() {
        return name != null ? name : ours.toString();
    }
}

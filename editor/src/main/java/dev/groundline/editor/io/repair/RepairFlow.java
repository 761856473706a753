package dev.groundline.editor.io.repair;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Offers to mend a file that has a merge conflict or unreadable keys, and keeps the original beside it. */
public final class RepairFlow {
    private static final int MOST_CHANGES = 500;

    private final Workspace workspace;
    private final FilePath file;

    /** {@code file} is located. */
    public RepairFlow(Workspace workspace, FilePath file) {
        this.workspace = workspace;
        this.file = file;
    }

    /** Mends a file that an open scene uses, or its own. The scene picks it up as it does any change on disk. */
    public void offerFor(SceneDocument document) {
        offer(sides -> ConflictResolver.start(workspace, document, sides));
    }

    /** Asks, mends the file, and hands on the sides of any conflict. Where it is past mending, the user is told why. */
    public void offer(Consumer<ConflictSides> mended) {
        workspace.jobs().start("Opening " + file.fileName(), progress -> plan(), plan -> {
            if (workspace
                    .dialogs()
                    .ask(plan.question(), plan.detail(), "Repair")
                    .isPresent()) {
                workspace.jobs().start("Repairing " + file.fileName(), progress -> carryOut(plan), mended);
            }
        });
    }

    private Plan plan() throws IOException {
        byte[] bytes = FileSource.DISK.read(file);
        Class<? extends Document> type = FileKind.readAs(file).type();
        Repair repair = Repair.of(file, bytes, type).orElse(null);
        if (repair == null) {
            throw new IOException(
                    ErrorMessages.list(DocumentReader.read(file, bytes, type).problems()));
        }
        Path backup = Stream.iterate(1, number -> number + 1)
                .map(number -> Path.of(file + (number == 1 ? "" : "." + number) + ".orig"))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        String question = MarkedConflicts.in(bytes).isPresent()
                ? file.fileName() + " has a merge conflict"
                : "Parts of " + file.fileName() + " cannot be read";
        return new Plan(repair, Digest.of(bytes), backup, question);
    }

    private ConflictSides carryOut(Plan plan) throws IOException {
        byte[] original = FileSource.DISK.read(file);
        if (!Digest.of(original).equals(plan.digest())) {
            throw new IOException("It has changed meanwhile, and has been left as it is.");
        }
        SafeFiles.write(plan.backup(), original);
        SafeFiles.write(file.toPath(), DocumentWriter.write(plan.repair().content()));
        return new ConflictSides(file, plan.repair().mine(), plan.repair().theirs());
    }

    /** {@code digest} is of the bytes that the repair was made from. */
    private record Plan(Repair repair, String digest, Path backup, String question) {
        String detail() {
            List<String> changes = repair.changes();
            List<String> detail = new ArrayList<>();
            if (!repair.mine().equals(repair.theirs())) {
                detail.add("Repair keeps what either version has. Where they disagree, you then choose on the canvas.");
            } else if (changes.isEmpty()) {
                detail.add("Repair keeps the changes of both versions.");
            }
            detail.add("The file as it is now will be kept as " + backup.getFileName() + ".");
            if (!changes.isEmpty()) {
                detail.add(String.join("\n", changes.subList(0, Math.min(changes.size(), MOST_CHANGES))));
            }
            if (changes.size() > MOST_CHANGES) {
                detail.add("And " + Words.count(changes.size() - MOST_CHANGES, "more change") + ".");
            }
            return String.join("\n\n", detail);
        }
    }
}

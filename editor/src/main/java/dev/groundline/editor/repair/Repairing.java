package dev.groundline.editor.repair;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Offers to mend a file that has a merge conflict, or keys that cannot be read. The file as it was is kept beside it. */
public final class Repairing {
    private static final int MOST_CHANGES = 8;

    private final Workspace workspace;
    private final FilePath file;

    /** {@code file} is located. */
    public Repairing(Workspace workspace, FilePath file) {
        this.workspace = workspace;
        this.file = file;
    }

    /** Mends a file that an open scene uses, or its own. The scene picks it up as it does any change on disk. */
    public void offerFor(SceneDocument document) {
        offer(settle -> settle.accept(document));
    }

    /**
     * Asks, and mends the file. Where it is past mending, the user is told what is wrong.
     *
     * @param mended is given what puts any conflicts to the user, in an open scene
     */
    public void offer(Consumer<Consumer<SceneDocument>> mended) {
        workspace
                .jobs()
                .<Runnable>start(
                        "Opening " + file.fileName(),
                        progress -> {
                            byte[] bytes = FileSource.DISK.read(file);
                            Class<? extends Document> type =
                                    FileKind.of(file).orElse(FileKind.SCENE).type();
                            Repair repair = Repair.of(file, bytes, type)
                                    .orElseThrow(
                                            () -> new IOException(Failures.list(DocumentReader.read(file, bytes, type)
                                                    .problems())));
                            return () -> ask(bytes, repair, mended);
                        },
                        Runnable::run);
    }

    private void ask(byte[] original, Repair repair, Consumer<Consumer<SceneDocument>> mended) {
        Path backup = Stream.iterate(1, number -> number + 1)
                .map(number -> Path.of(file + (number == 1 ? "" : "." + number) + ".orig"))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        boolean conflicted = MarkedConflicts.in(original).isPresent();
        List<String> detail = new ArrayList<>();
        if (conflicted) {
            detail.add(
                    "Repair keeps what both versions have. Where they disagree, you then choose between them on the canvas.");
        }
        repair.changes().stream().limit(MOST_CHANGES).forEach(detail::add);
        if (repair.changes().size() > MOST_CHANGES) {
            detail.add("And " + Words.count(repair.changes().size() - MOST_CHANGES, "more change") + ".");
        }
        detail.add("The file as it is now will be kept as " + backup.getFileName() + ".");
        String question = conflicted
                ? file.fileName() + " has a merge conflict"
                : "Parts of " + file.fileName() + " cannot be read";
        workspace.dialogs().ask(question, String.join("\n\n", detail), "Repair").ifPresent(answer -> workspace
                .jobs()
                .start(
                        "Repairing " + file.fileName(),
                        progress -> write(original, backup, repair),
                        written -> mended.accept(document ->
                                Settling.start(workspace, document, file, repair.mine(), repair.theirs()))));
    }

    private Path write(byte[] original, Path backup, Repair repair) throws IOException {
        if (!Arrays.equals(FileSource.DISK.read(file), original)) {
            throw new IOException("It has changed meanwhile, and has been left as it is.");
        }
        SafeFiles.write(backup, original);
        SafeFiles.write(file.toPath(), DocumentWriter.write(repair.content()));
        return backup;
    }
}

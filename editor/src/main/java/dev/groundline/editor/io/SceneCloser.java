package dev.groundline.editor.io;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Closes scenes, and asks first about unsaved work. */
public final class SceneCloser {
    private static final String DISCARD = "Don't Save";

    private final Workspace workspace;
    private final SceneSaver saving;
    private final TypedTextTracker typed;

    SceneCloser(Workspace workspace, SceneSaver saving, TypedTextTracker typed) {
        this.workspace = workspace;
        this.saving = saving;
        this.typed = typed;
    }

    public void close(SceneDocument document) {
        askAbout(List.of(document), () -> {
            // Save As, chosen on the way, has put another document in this one's place, which stays open.
            if (workspace.documents().contains(document)) {
                remove(document);
            }
        });
    }

    /** Goes on to {@code then} once all unsaved work has been saved or given up. */
    public void askAboutAll(Runnable then) {
        askAbout(List.copyOf(workspace.documents()), then);
    }

    private void askAbout(List<SceneDocument> documents, Runnable then) {
        typed.submit();
        saving.afterEarlierSaves(() -> {
            if (mayDropWhatCannotBeSaved(documents)) {
                askToSave(documents, then);
            }
        });
    }

    private boolean mayDropWhatCannotBeSaved(List<SceneDocument> documents) {
        List<String> losses = new ArrayList<>();
        for (SceneDocument document : documents) {
            String name = document.file().fileName();
            typed.waitingIn(document).forEach(text -> losses.add(text.describe() + ", and it is not in " + name + "."));
            // Where there are files to write, Save asks about the conflicts.
            if (ConflictResolver.isUnderWay(workspace, document)
                    && !document.saved().hasFilesToWrite()) {
                losses.add(name + " has conflicts to settle, and holds only your side of each.");
            }
        }
        // The first choice is the default, and Enter must lose nothing.
        return losses.isEmpty()
                || workspace
                        .dialogs()
                        .ask("Some work cannot be saved as it is", String.join("\n\n", losses), "Go Back", "Discard")
                        .equals(Optional.of("Discard"));
    }

    private void askToSave(List<SceneDocument> documents, Runnable then) {
        saving.afterEarlierSaves(() -> {
            List<SceneDocument> modified = documents.stream()
                    .filter(workspace.documents()::contains)
                    .filter(document -> document.saved().hasFilesToWrite())
                    .toList();
            if (modified.isEmpty()) {
                then.run();
                return;
            }
            boolean one = modified.size() == 1;
            String names = modified.stream().map(each -> each.file().fileName()).collect(Collectors.joining("\n"));
            workspace
                    .dialogs()
                    .ask(
                            "Save your changes to " + (one ? names : modified.size() + " scenes") + "?",
                            (one ? "" : names + "\n\n") + "They will be lost if you don't.",
                            one ? "Save" : "Save All",
                            DISCARD)
                    .ifPresent(answer -> {
                        if (answer.equals(DISCARD)) {
                            then.run();
                        } else {
                            // An edit that is made while a large scene is being written must be asked about too.
                            saving.saveAll(modified, () -> askToSave(documents, then));
                        }
                    });
        });
    }

    private void remove(SceneDocument document) {
        List<SceneDocument> documents = workspace.documents();
        if (workspace.active().equals(Optional.of(document))) {
            int index = documents.indexOf(document);
            int next = index + 1 < documents.size() ? index + 1 : index - 1;
            workspace.activeProperty().set(next < 0 ? null : documents.get(next));
        }
        documents.remove(document);
    }
}

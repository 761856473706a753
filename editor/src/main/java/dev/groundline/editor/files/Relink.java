package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Documents;
import dev.groundline.format.References;
import dev.groundline.format.Words;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Mends, in one step, every path to a missing file: in the scene, in the scenes beside it and beyond its exits, and in
 * the characters, props and tilesets that they use.
 */
final class Relink {
    private static final Map<Refers, Class<? extends Document>> LINKED = Map.of(
            Refers.SCENE_FILE,
            Scene.class,
            Refers.CHARACTER_FILE,
            CharacterSpec.class,
            Refers.PROP_FILE,
            PropTemplate.class,
            Refers.TILESET_FILE,
            Tileset.class);

    private final MovedFiles moved;
    private final Documents documents;
    private final Map<FilePath, Document> files;
    private final Set<FilePath> followed = new HashSet<>();
    private final Map<FilePath, Boolean> exists = new HashMap<>();
    private final Set<FilePath> found = new HashSet<>();
    private final Set<FilePath> lost = new HashSet<>();

    /** A mended draft, and how many files were found and were not. */
    record Result(Draft draft, int found, int lost) {}

    private Relink(MovedFiles moved, Documents documents, Draft draft) {
        this.moved = moved;
        this.documents = documents;
        this.files = new HashMap<>(draft.files());
    }

    /** Asks for a folder to search, and applies the result. */
    static void start(Workspace workspace, SceneDocument document) {
        Path near = document.file().toPath().resolveSibling("");
        workspace.dialogs().chooseFolder("Where Are the Missing Files?", near).ifPresent(folder -> {
            Draft draft = document.committed();
            Documents documents =
                    new Documents(LinkedFiles.over(document.linkedFiles().unsaved()));
            workspace
                    .jobs()
                    .start(
                            "Relinking",
                            progress -> mend(draft, document.file(), new MovedFiles(folder, progress), documents),
                            result -> apply(workspace, document, draft, result));
        });
    }

    static Result mend(Draft draft, FilePath file, MovedFiles moved, Documents documents) {
        Relink relink = new Relink(moved, documents, draft);
        relink.followed.add(file);
        Scene scene = relink.mend(draft.scene(), file);
        for (FilePath other : FileType.SCENE.filesIn(file.toPath().resolveSibling(""))) {
            relink.follow(other, Scene.class);
        }
        return new Result(new Draft(scene, relink.files), relink.found.size(), relink.lost.size());
    }

    private static void apply(Workspace workspace, SceneDocument document, Draft before, Result result) {
        if (!document.committed().equals(before)) {
            workspace.dialogs().error("Nothing was relinked", "The scene changed during the search. Try again.");
            return;
        }
        document.applyDraft("Relink " + Words.count(result.found(), "file"), draft -> result.draft());
        int linked = document.linkedFiles().unsaved().size();
        String others = linked == 0 ? "" : " Save also writes " + Words.count(linked, "other file") + ".";
        String rest = result.lost() == 0 ? "" : " " + Words.count(result.lost(), "file") + " could not be found there.";
        workspace.status().say("Relinked " + Words.count(result.found(), "file") + "." + others + rest);
    }

    private <T extends Document> T mend(T content, FilePath file) {
        return References.rewrite(content, named -> {
            if (!named.isFile()) {
                return named.text();
            }
            FilePath old = named.path().from(file);
            FilePath now = locate(old);
            Class<? extends Document> type = LINKED.get(named.refers());
            if (type != null) {
                follow(now, type);
            }
            return now.equals(old) ? named.text() : now.relativeTo(file).value();
        });
    }

    private FilePath locate(FilePath old) {
        if (exists.computeIfAbsent(old, file -> new File(file.value()).exists() || files.containsKey(file))) {
            return old;
        }
        Optional<FilePath> now = moved.find(old);
        (now.isPresent() ? found : lost).add(old);
        return now.orElse(old);
    }

    private void follow(FilePath file, Class<? extends Document> type) {
        Document content = followed.add(file) ? documents.read(file, type).value() : null;
        Document mended = content == null ? null : mend(content, file);
        if (mended != null && !mended.equals(content)) {
            files.put(file, mended);
        }
    }
}

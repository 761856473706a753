package dev.groundline.editor.document;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.Set;
import java.util.function.BiFunction;

/** An edit, such as a rename, that makes one step in each open scene that it touches. */
public final class SharedEdit {
    private final BiFunction<FilePath, Document, Document> change;
    private final Set<FilePath> changed;
    private boolean saved;

    SharedEdit(BiFunction<FilePath, Document, Document> change, Set<FilePath> changed) {
        this.change = change;
        this.changed = changed;
    }

    Document applyTo(FilePath file, Document content) {
        return change.apply(file, content);
    }

    /** Whether it has yet to be written to some file other than this one. */
    boolean isPendingBeyond(FilePath file) {
        return !saved && !Set.of(file).containsAll(changed);
    }

    /** Saving any one of its scenes writes all of it, or takes all of it back. */
    void markSaved(boolean onDisk) {
        saved = onDisk;
    }
}

package dev.groundline.editor.document;

import java.util.function.BiFunction;
import java.util.Set;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Document;

/** A rename or a relink, which makes one step in each open scene that it touches. */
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

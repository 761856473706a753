package dev.groundline.editor.document;

import dev.groundline.scene.FilePath;
import org.jspecify.annotations.Nullable;

/**
 * One step of a scene's history.
 *
 * @param file the file that the scene's paths are relative to, which Save As changes
 * @param selectedBefore what undoing this step selects
 * @param tie shared with the steps that the same edit made in other open scenes, if it made any
 */
public record HistoryEntry(
        String label, SceneDraft draft, FilePath file, Selection selectedBefore, @Nullable SharedEdit tie) {
    HistoryEntry(String label, SceneDraft draft, FilePath file, Selection selectedBefore) {
        this(label, draft, file, selectedBefore, null);
    }
    /** The same step, with other content for a file. */
    HistoryEntry at(FilePath otherFile, SceneDraft otherDraft) {
        return new HistoryEntry(label, otherDraft, otherFile, selectedBefore, tie);
    }
}

package dev.groundline.editor.document;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import org.jspecify.annotations.Nullable;

/**
 * One step of a scene's history.
 *
 * @param file the file that the scene's paths are relative to, which Save As changes
 * @param selectedBefore what undoing this step selects
 * @param tie shared with the steps that the same edit made in other open scenes, if it made any
 * @param origin where the steps so far have moved the point that was the scene's top left
 */
public record HistoryEntry(
        String label,
        SceneDraft draft,
        FilePath file,
        Selection selectedBefore,
        @Nullable SharedEdit tie,
        Point origin) {
    HistoryEntry(String label, SceneDraft draft, FilePath file, Selection selectedBefore) {
        this(label, draft, file, selectedBefore, null, Point.ZERO);
    }

    /** The same step, with other content for a file. */
    HistoryEntry at(FilePath otherFile, SceneDraft otherDraft) {
        return new HistoryEntry(label, otherDraft, otherFile, selectedBefore, tie, origin);
    }
}

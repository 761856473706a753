package dev.groundline.editor.document;

import dev.groundline.scene.FilePath;

/**
 * One step of a scene's history.
 *
 * @param file the file that the scene's paths are relative to, which Save As changes
 * @param selectedBefore what undoing this step selects
 */
public record Version(String label, Draft draft, FilePath file, Selection selectedBefore) {
    /** The same step, with other content for a file. */
    Version at(FilePath otherFile, Draft otherDraft) {
        return new Version(label, otherDraft, otherFile, selectedBefore);
    }
}

package dev.groundline.editor.project;

import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import org.jspecify.annotations.Nullable;

/**
 * A file that a scene could use.
 *
 * @param file located
 * @param modified when it last changed, in milliseconds, so that a repainted file is a different asset
 * @param picture what stands for it in a thumbnail, located
 * @param sheet whether it holds the frames of a character
 */
public record Asset(FilePath file, FileType type, long modified, @Nullable Picture picture, boolean sheet) {

    /** The file's name without its ending. */
    public String name() {
        return IdAllocator.nameOf(file);
    }

    public FilePath folder() {
        return new FilePath(".").from(file);
    }
}

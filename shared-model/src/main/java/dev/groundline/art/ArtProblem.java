package dev.groundline.art;

import dev.groundline.scene.FilePath;
import org.jspecify.annotations.Nullable;

/**
 * Why a picture cannot be shown.
 *
 * @param key the picture's key that is at fault, such as {@code image} or {@code tag}
 * @param file the located file that could not be used, or null where the fault is in the key's own value
 * @param message the cause and the remedy, for the user
 */
public record ArtProblem(Cause kind, String key, @Nullable FilePath file, String message) {
    /** What went wrong. */
    public enum Cause {
        NO_IMAGE,
        MISSING_FILE,
        /** The image or the frame list is damaged, cut short, too large or of an unknown format. */
        UNREADABLE,
        /** The region or a frame does not fit. */
        OUTSIDE_SHEET,
        UNKNOWN_TAG,
        UNKNOWN_LAYER
    }
}

package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Carries an {@link ArtProblem} out of an {@link ImageSource} or a step of slicing. */
public final class ArtException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient ArtProblem problem;

    ArtException(ArtProblem.Cause kind, String key, @Nullable FilePath file, String message) {
        super(message);
        problem = new ArtProblem(kind, key, file, message);
    }

    /** For a layer that the image does not have. */
    public static ArtException unknownLayer(FilePath image, String layer, Collection<String> known) {
        String message =
                Words.quote(image.fileName()) + " has no layer " + Words.quote(layer) + ". " + offer("layer", known);
        return new ArtException(ArtProblem.Cause.UNKNOWN_LAYER, "layer", null, message);
    }

    /** The layer is gone, and another has come to have its name. */
    public static ArtException replacedLayer(FilePath image, String layer) {
        String message = "The layer that was " + Words.quote(layer) + " is no longer in "
                + Words.quote(image.fileName())
                + ". To show the one that has that name now, remove \"fingerprint\".";
        return new ArtException(ArtProblem.Cause.UNKNOWN_LAYER, "layer", null, message);
    }

    static ArtException unknownTag(String tag, Collection<String> known) {
        String message = "There is no tag " + Words.quote(tag) + ". " + offer("tag", known);
        return new ArtException(ArtProblem.Cause.UNKNOWN_TAG, "tag", null, message);
    }

    static ArtException outside(String key, String message) {
        return new ArtException(ArtProblem.Cause.OUTSIDE_SHEET, key, null, message);
    }

    /** Blames a failure to read {@code file} on the key that names it. */
    public static ArtException reading(String key, FilePath file, Exception cause) {
        if (cause instanceof ArtException known) {
            return known;
        }
        String name = Words.quote(file.fileName());
        String why =
                cause instanceof IOException failure ? Words.cause(failure) : "this system does not allow such a name";
        return cause instanceof NoSuchFileException
                ? new ArtException(
                        ArtProblem.Cause.MISSING_FILE,
                        key,
                        file,
                        name + " does not exist. Correct the path, or restore the file.")
                : new ArtException(ArtProblem.Cause.UNREADABLE, key, file, name + " cannot be read: " + why + ".");
    }

    public ArtProblem problem() {
        return problem;
    }

    private static String offer(String key, Collection<String> known) {
        return known.isEmpty()
                ? "The picture has none, so remove \"" + key + "\"."
                : "Use one of " + Words.some(known) + ".";
    }
}

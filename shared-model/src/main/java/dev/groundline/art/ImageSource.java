package dev.groundline.art;

import dev.groundline.api.Api;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Decodes images for the model, which decodes none. It may be called from any thread. */
@FunctionalInterface
@Api
public interface ImageSource {
    /**
     * Decodes the image at a located path.
     *
     * @param layer one layer, as {@link dev.groundline.scene.Picture#layerAddress} gives it, or null for all that are visible
     * @throws IOException with a message for the user, where the file is missing or cannot be shown
     */
    Artwork open(FilePath image, @Nullable String layer) throws IOException;
}

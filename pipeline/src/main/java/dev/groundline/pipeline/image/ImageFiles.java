package dev.groundline.pipeline.image;

import dev.groundline.art.ArtException;
import dev.groundline.art.Artwork;
import dev.groundline.art.ImageSource;
import dev.groundline.pipeline.photo.PhotoReader;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes image files from disk, and never changes them. It is thread-safe. */
public final class ImageFiles implements ImageSource {
    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        Path file = image.toPath();
        ImageFormat format = ImageFormat.of(file);
        if (layer != null) {
            throw ArtException.unknownLayer(image, layer, List.of());
        }
        byte[] bytes = Files.readAllBytes(file);
        return Artwork.of(
                switch (format) {
                    case JPEG -> PhotoReader.jpeg(bytes);
                    case WEBP -> PhotoReader.webp(bytes);
                    default -> PngReader.read(bytes);
                });
    }
}

package dev.groundline.pipeline.convert;

import dev.groundline.art.Artwork;
import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.photo.JpegFile;
import dev.groundline.pipeline.work.HeapRoom;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Lets a game show artists' own files as the editor does, and keeps AWT out of its process.
 *
 * <p>A plain PNG or JPEG goes straight to the game's decoder. Any other JPEG or still WebP may need AWT, so another
 * process converts it, and the game decodes the copy. All else is read in place, so a repaint costs only the layer that
 * changed.
 */
public final class ConvertedImages implements ImageSource {
    private final ImageSource plain;
    private final ImageFiles artists = new ImageFiles();
    private final CopyCache copies;

    /** @param plain decodes plain PNG and JPEG files on disk */
    public ConvertedImages(ImageSource plain) {
        this(plain, new CopyCache(CopyCache.usualFolder(), CopyCache.USUAL_BYTES));
    }

    ConvertedImages(ImageSource plain, CopyCache copies) {
        this.plain = plain;
        this.copies = copies;
    }

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        ImageFormat format = ImageFormat.of(image.toPath());
        if (layer != null || format.hasLayers()) {
            return artists.open(image, layer);
        }
        byte[] file = FileSource.DISK.read(image);
        boolean isPlain = format == ImageFormat.JPEG ? new JpegFile(file).isPlain() : format.isPlain(file);
        if (isPlain && format != ImageFormat.WEBP) {
            try {
                return HeapRoom.run(image, same -> plain.open(image, null));
            } catch (IOException refused) {
                // The game's decoder is the stricter. The one that the checks use has the last word.
            }
        }
        boolean mayNeedAwt =
                format == ImageFormat.JPEG || (format == ImageFormat.WEBP && !isPlain && format.isStill(file));
        return mayNeedAwt
                ? HeapRoom.run(FilePath.of(copies.of(format, file, image)), copy -> plain.open(copy, null))
                : artists.open(image, null);
    }
}

package dev.groundline.cli.support;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.OwnFiles;
import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Saves the pictures that commands draw, over nothing but an earlier one. */
public final class RenderedPictures {
    private RenderedPictures() {}

    public static void save(Path file, byte[] png) throws IOException {
        OwnFiles.requireReplaceable(file, old -> OwnFiles.isRendered(old) || isFromOurEncoder(old));
        replace(file, png);
    }

    /** Saves over any file, where the user has asked for that. */
    public static void replace(Path file, byte[] png) throws IOException {
        SafeFiles.write(file, OwnFiles.markRendered(png));
    }

    /** Release 0.1.0 marked nothing, but no paint program packs the same pixels into the very same bytes. */
    private static boolean isFromOurEncoder(byte[] file) {
        try {
            Bitmap picture = PngReader.read(file);
            return Arrays.equals(file, PngWriter.write(picture, picture.height()));
        } catch (IOException notAWholePng) {
            return false;
        }
    }
}

package dev.groundline.pipeline.aseprite;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * The first 128 bytes of an Aseprite file.
 *
 * @param pixelBytes 4 for RGBA, 2 for grey with alpha, 1 for indexed
 * @param clearIndex the palette entry that is clear on all but the background layer
 * @param usualMillis the duration of a frame that gives none
 */
record AseHeader(
        int frames, Size size, int pixelBytes, int flags, int usualMillis, int clearIndex, boolean squarePixels) {
    private static final int LENGTH = 128;

    static AseHeader read(FileCursor file) throws IOException {
        FileCursor in = file.part(LENGTH);
        in.skip(6);
        int frames = in.u16();
        Size size = new Size(in.u16(), in.u16());
        FormatErrors.checkSize(size.width(), size.height());
        int depth = in.u16();
        if (frames == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            throw FormatErrors.of("it has " + frames + " frames of " + depth + " bits a pixel");
        }
        int flags = in.i32();
        int usualMillis = in.u16();
        in.skip(8);
        int clearIndex = in.u8();
        in.skip(5);
        int across = in.u8();
        int down = in.u8();
        return new AseHeader(
                frames, size, depth / 8, flags, usualMillis, clearIndex, across == down || across * down == 0);
    }

    static String string(FileCursor in) throws IOException {
        return new String(in.bytes(in.u16()), StandardCharsets.UTF_8);
    }

    boolean layersHaveOpacity() {
        return (flags & 1) != 0;
    }

    /** In older files a group is only a folder, and its opacity and blend mode hold junk. */
    boolean groupsAreComposed() {
        return (flags & 2) != 0;
    }
}

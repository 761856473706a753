package dev.groundline.desktop;

import dev.groundline.art.Bitmap;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.runtime.files.WebpSupport;
import java.io.IOException;
import org.ngengine.webp.decoder.DecodedWebP;
import org.ngengine.webp.decoder.WebPDecodeException;
import org.ngengine.webp.decoder.WebPDecoder;

/** Decodes WebP with the same library as the editor. */
public final class DesktopWebp implements WebpSupport {
    private static final int RGBA = 4;

    @Override
    public Bitmap decode(byte[] file) throws IOException {
        try {
            DecodedWebP decoded = WebPDecoder.decode(file);
            return PlainImages.toBitmap(decoded.width, decoded.height, RGBA, decoded.rgba);
        } catch (WebPDecodeException e) {
            throw new IOException(e);
        }
    }
}

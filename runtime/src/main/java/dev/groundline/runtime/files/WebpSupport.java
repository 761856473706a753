package dev.groundline.runtime.files;

import dev.groundline.art.Bitmap;
import java.io.IOException;

/** Decodes WebP, which libGDX does not. The desktop module offers one through {@link java.util.ServiceLoader}. */
public interface WebpSupport {
    /** The pixels of a still picture. */
    Bitmap decode(byte[] file) throws IOException;
}

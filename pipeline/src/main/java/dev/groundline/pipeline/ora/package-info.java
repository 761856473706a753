/** Reads OpenRaster, which GIMP and MyPaint write, and Krita's own files. Each is a zip archive of layers. */
@Internal
@NullMarked
package dev.groundline.pipeline.ora;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

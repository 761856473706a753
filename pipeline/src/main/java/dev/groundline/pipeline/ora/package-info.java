/** Reads OpenRaster, which Krita, GIMP and MyPaint write. */
@Internal
@NullMarked
package dev.groundline.pipeline.ora;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

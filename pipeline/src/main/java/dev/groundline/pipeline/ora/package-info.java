/** Reads OpenRaster, which Krita, GIMP and MyPaint write. */
@NullMarked
package dev.groundline.pipeline.ora;

import org.jspecify.annotations.NullMarked;

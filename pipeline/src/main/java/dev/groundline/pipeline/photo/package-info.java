/** Decodes JPEG and WebP. Decoding a JPEG loads AWT, as does converting from a colour profile. */
@NullMarked
package dev.groundline.pipeline.photo;

import org.jspecify.annotations.NullMarked;

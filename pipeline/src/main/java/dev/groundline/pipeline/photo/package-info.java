/** Decodes JPEG and WebP. Decoding a JPEG loads AWT, as does converting from a colour profile. */
@Internal
@NullMarked
package dev.groundline.pipeline.photo;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Reads binary files that may be damaged: every length is checked before it is trusted. */
@Internal
@NullMarked
package dev.groundline.pipeline.binary;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Gives a running game the pictures that libGDX cannot read, or would read differently. */
@Internal
@NullMarked
package dev.groundline.pipeline.convert;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** The draw list: what one frame shows, as quads that a painter draws in order and without deciding anything. */
@Internal
@NullMarked
package dev.groundline.frame;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

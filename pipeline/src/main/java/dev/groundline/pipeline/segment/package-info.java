/** Finds the pixels of one thing in a flat painting, from a box round it and strokes that correct the result. */
@Internal
@NullMarked
package dev.groundline.pipeline.segment;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

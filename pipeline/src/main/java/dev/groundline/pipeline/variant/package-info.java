/** Makes stand-in art for a character's far variants, and knows it again until an artist has drawn over it. */
@Internal
@NullMarked
package dev.groundline.pipeline.variant;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Reads and writes PNG with no AWT, which would take longer to start than most commands take to run. */
@Internal
@NullMarked
package dev.groundline.pipeline.png;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

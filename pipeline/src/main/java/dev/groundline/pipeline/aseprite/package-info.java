/** Reads native Aseprite files, by the format description that Aseprite publishes. */
@Internal
@NullMarked
package dev.groundline.pipeline.aseprite;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

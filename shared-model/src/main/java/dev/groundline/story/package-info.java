/** Plays a story across scenes: clicks, hotspots, scripts, speech and fades. It needs no display. */
@Internal
@NullMarked
package dev.groundline.story;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Plays a story across scenes: clicks, hotspots, scripts, speech and fades. It needs no display. */
@NullMarked
package dev.groundline.story;

import org.jspecify.annotations.NullMarked;

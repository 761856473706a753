/** The draw list: what one frame shows, as quads that a painter draws in order and without deciding anything. */
@NullMarked
package dev.groundline.frame;

import org.jspecify.annotations.NullMarked;

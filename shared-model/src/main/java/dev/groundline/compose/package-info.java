/** Turns a world into a draw list, in the order that the format gives. */
@NullMarked
package dev.groundline.compose;

import org.jspecify.annotations.NullMarked;

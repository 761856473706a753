/** Turns a world into a draw list, in the order that the format gives. */
@Internal
@NullMarked
package dev.groundline.compose;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

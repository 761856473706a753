/** The y-sorted layer: which things are in view, and which is in front of which. */
@Internal
@NullMarked
package dev.groundline.sorting;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

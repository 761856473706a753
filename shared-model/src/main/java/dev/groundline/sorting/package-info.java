/** The y-sorted layer: which things are in view, and which is in front of which. */
@NullMarked
package dev.groundline.sorting;

import org.jspecify.annotations.NullMarked;

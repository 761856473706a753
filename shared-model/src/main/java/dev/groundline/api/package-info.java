/** Marks the line between what programs may rely on and what may change in any release. */
@NullMarked
package dev.groundline.api;

import org.jspecify.annotations.NullMarked;

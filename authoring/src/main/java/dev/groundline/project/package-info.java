/** Finds how the files of a project lead to one another. */
@Internal
@NullMarked
package dev.groundline.project;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Pictures as the world needs them: decoded by someone else, then cut into frames here. */
@NullMarked
package dev.groundline.art;

import org.jspecify.annotations.NullMarked;

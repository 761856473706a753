/** Pictures as the world needs them: decoded by someone else, then cut into frames here. */
@Internal
@NullMarked
package dev.groundline.art;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

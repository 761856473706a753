/** Slots of saved games, and where they are stored. */
@Internal
@NullMarked
package dev.groundline.save;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Turns a layered painting into a scene that stays linked to it. */
@Internal
@NullMarked
package dev.groundline.pipeline.importing;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

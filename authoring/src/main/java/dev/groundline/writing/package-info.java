/** Writes documents in the one saved form. */
@Internal
@NullMarked
package dev.groundline.writing;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

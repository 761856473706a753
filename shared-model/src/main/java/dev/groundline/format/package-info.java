/** Reads Groundline's files. {@link dev.groundline.format.Keys} describes each kind of object, and the reader walks that description. */
@Internal
@NullMarked
package dev.groundline.format;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Compares and merges versions of a file by id and key, not by line. It needs no art. */
@Internal
@NullMarked
package dev.groundline.revision;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

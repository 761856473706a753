/** Finds and rewrites the names and paths in a document, by what its keys say that they refer to. */
@Internal
@NullMarked
package dev.groundline.references;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

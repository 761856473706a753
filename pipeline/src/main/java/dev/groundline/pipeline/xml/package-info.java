/** Reads XML into a small tree, and never follows a reference to anything outside the file. */
@Internal
@NullMarked
package dev.groundline.pipeline.xml;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

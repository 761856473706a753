/** Imports any kind of map, or a world of them, into new scenes or ones that are there. */
@Internal
@NullMarked
package dev.groundline.pipeline.maps;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

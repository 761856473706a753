/** Reads LDtk projects by their published JSON schema, and puts each level as a Tiled map, so that one import serves both. */
@Internal
@NullMarked
package dev.groundline.pipeline.ldtk;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

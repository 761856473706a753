/** Terrains: chooses the tiles of a Wang set whose edges fit what was painted, and sets such a set up from a sheet. */
@Internal
@NullMarked
package dev.groundline.wang;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Grids, tilesets and maps of tiles, made ready to draw and to walk on. */
@Internal
@NullMarked
package dev.groundline.tiles;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/**
 * Where actors may stand, and the shortest way between two places. {@link dev.groundline.navigation.Terrain} takes
 * areas, footprints, tiles and passages, and {@link dev.groundline.navigation.Ground} answers questions about them.
 *
 * <p>Each level is a mesh of convex cells, made one chunk at a time as it is needed. A shortest route bends only at
 * corners, so the search is A* from corner to corner. What a corner sees is found by pushing intervals through the
 * cells, as Polyanya does (Cui, Harabor and Grastien, 2017), and is kept for later routes.
 *
 * <p>Inside the package, coordinates are whole thousandths of a pixel, so every test of sidedness is exact. Nothing
 * here is safe to share between threads.
 */
@Internal
@NullMarked
package dev.groundline.navigation;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/**
 * A scene in motion. The {@link dev.groundline.world.World} advances in whole ticks, the same on every machine, and
 * decides where everything is and what is in front of what. It belongs to one thread.
 */
@Internal
@NullMarked
package dev.groundline.world;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

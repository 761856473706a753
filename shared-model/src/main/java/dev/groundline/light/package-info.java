/**
 * Light, haze, shadows and reflections. {@link dev.groundline.light.Lighting} gives each quad a tint or a small light
 * map, worked out from where its picture stands, and painters multiply that in.
 */
@Internal
@NullMarked
package dev.groundline.light;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Paints draw lists with OpenGL. Everything here must be made, used and disposed on libGDX's rendering thread. */
@Internal
@NullMarked
package dev.groundline.runtime.gl;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

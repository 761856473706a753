/** Paints draw lists with OpenGL. Everything here must be made, used and disposed on libGDX's rendering thread. */
@NullMarked
package dev.groundline.runtime.gl;

import org.jspecify.annotations.NullMarked;

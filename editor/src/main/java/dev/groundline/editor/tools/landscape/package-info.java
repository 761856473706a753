/** What shows and edits planes and the camera: hills, planes that run out, the camera's frame, and scattering. */
@NullMarked
package dev.groundline.editor.tools.landscape;

import org.jspecify.annotations.NullMarked;

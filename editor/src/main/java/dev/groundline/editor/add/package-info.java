/** Adding things to a scene by command, where the canvas's tools do not draw them. */
@NullMarked
package dev.groundline.editor.add;

import org.jspecify.annotations.NullMarked;

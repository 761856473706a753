/** The two layers of the canvas, art and marks, each of which draws again only what has changed. */
@NullMarked
package dev.groundline.editor.viewport.surface;

import org.jspecify.annotations.NullMarked;

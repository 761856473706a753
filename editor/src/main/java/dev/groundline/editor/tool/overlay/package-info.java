/**
 * What tools draw over the art, and what the pointer can take hold of, as plain values in scene pixels. Nothing here
 * needs a window.
 */
@NullMarked
package dev.groundline.editor.tool.overlay;

import org.jspecify.annotations.NullMarked;

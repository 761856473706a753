/** The canvas: it shows a document's world and the active tool's overlay, and turns input into scene pixels. */
@NullMarked
package dev.groundline.editor.canvas;

import org.jspecify.annotations.NullMarked;

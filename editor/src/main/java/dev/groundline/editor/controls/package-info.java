/** The small pieces that every part of the window is built from. */
@NullMarked
package dev.groundline.editor.controls;

import org.jspecify.annotations.NullMarked;

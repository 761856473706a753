/** Puts the panels together for the window. */
@NullMarked
package dev.groundline.editor.panels;

import org.jspecify.annotations.NullMarked;

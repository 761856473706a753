/** The commands that act on a whole scene or on its selection: editing, arranging and playing. */
@NullMarked
package dev.groundline.editor.action;

import org.jspecify.annotations.NullMarked;

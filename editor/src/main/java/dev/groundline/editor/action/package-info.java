/** The commands that act on a whole scene or on its selection: editing, arranging, playing, importing and exporting. */
@NullMarked
package dev.groundline.editor.action;

import org.jspecify.annotations.NullMarked;

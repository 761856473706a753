/** The outline: everything in the scene as one searchable list, in which planes are stacked, hidden and locked. */
@NullMarked
package dev.groundline.editor.outline;

import org.jspecify.annotations.NullMarked;

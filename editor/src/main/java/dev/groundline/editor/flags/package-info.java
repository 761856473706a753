/** The flags panel, which shows the scene as it is at any point of its story. */
@NullMarked
package dev.groundline.editor.flags;

import org.jspecify.annotations.NullMarked;

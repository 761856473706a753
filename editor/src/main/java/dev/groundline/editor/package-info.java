/** The scene editor, put together from its packages. */
@NullMarked
package dev.groundline.editor;

import org.jspecify.annotations.NullMarked;

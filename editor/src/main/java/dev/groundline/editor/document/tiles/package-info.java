/** Edits to tile maps and their sheets, as pure functions, and the things that are painted with. */
@NullMarked
package dev.groundline.editor.document.tiles;

import org.jspecify.annotations.NullMarked;

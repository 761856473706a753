/** What shows and edits a story's places: hotspots, where the player walks to use them, and entries. */
@NullMarked
package dev.groundline.editor.tools.story;

import org.jspecify.annotations.NullMarked;

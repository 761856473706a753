/** The Story view: a map of the scenes, their puzzles, and what the solver makes of them. */
@NullMarked
package dev.groundline.editor.storymap;

import org.jspecify.annotations.NullMarked;

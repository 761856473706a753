/** Plays the open scene inside the editor, with the game's own rules, and records what is done as a playthrough. */
@NullMarked
package dev.groundline.editor.canvas.preview;

import org.jspecify.annotations.NullMarked;

/** An open scene: its versions, its live world, and what the user has selected, hidden and locked in it. */
@NullMarked
package dev.groundline.editor.document;

import org.jspecify.annotations.NullMarked;

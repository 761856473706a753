/** The inspector: forms for whatever is selected, for the scene, or for a file that it links to. */
@NullMarked
package dev.groundline.editor.panels.inspector;

import org.jspecify.annotations.NullMarked;

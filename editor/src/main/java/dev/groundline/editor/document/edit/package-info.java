/** Edits as pure functions from scene to scene, and the references by which they name their subjects. */
@NullMarked
package dev.groundline.editor.document.edit;

import org.jspecify.annotations.NullMarked;

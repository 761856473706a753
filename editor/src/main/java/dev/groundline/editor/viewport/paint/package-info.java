/** The JavaFX painter of draw lists. It knows nothing of documents or tools. */
@NullMarked
package dev.groundline.editor.viewport.paint;

import org.jspecify.annotations.NullMarked;

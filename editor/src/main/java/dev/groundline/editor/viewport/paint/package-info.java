/** Shows the raster painter's pixels in JavaFX. It knows nothing of documents or tools. */
@NullMarked
package dev.groundline.editor.viewport.paint;

import org.jspecify.annotations.NullMarked;

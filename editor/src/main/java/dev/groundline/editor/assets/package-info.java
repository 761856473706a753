/** The asset browser: the files round the scene, with thumbnails, to be dragged onto the canvas. */
@NullMarked
package dev.groundline.editor.assets;

import org.jspecify.annotations.NullMarked;

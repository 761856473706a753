/** Decodes JPEG and WebP through ImageIO. These are the only formats that load AWT. */
@NullMarked
package dev.groundline.pipeline.photo;

import org.jspecify.annotations.NullMarked;

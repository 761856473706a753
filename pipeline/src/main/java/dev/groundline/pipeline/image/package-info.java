/** Opens an artist's image file, whatever its format. */
@NullMarked
package dev.groundline.pipeline.image;

import org.jspecify.annotations.NullMarked;

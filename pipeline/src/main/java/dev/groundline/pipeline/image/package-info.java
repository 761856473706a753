/** Opens an artist's image file, whatever its format. */
@Internal
@NullMarked
package dev.groundline.pipeline.image;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

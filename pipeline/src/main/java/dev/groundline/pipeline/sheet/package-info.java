/** Makes sprite sheets: a PNG, and the list that says where its frames are. */
@Internal
@NullMarked
package dev.groundline.pipeline.sheet;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

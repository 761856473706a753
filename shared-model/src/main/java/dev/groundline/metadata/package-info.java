/** What a picture file says about how its pixels are meant: which way up, and in which colours. The engine uses none of it. */
@Internal
@NullMarked
package dev.groundline.metadata;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

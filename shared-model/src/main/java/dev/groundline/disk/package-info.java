/** What the desktop programs share about files on a disk. The engine uses none of it. */
@Internal
@NullMarked
package dev.groundline.disk;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

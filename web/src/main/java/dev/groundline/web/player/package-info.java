/** The player in a page: its frame loop, input, sound and files. */
@Internal
@NullMarked
package dev.groundline.web.player;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** A game's languages: reading gettext files, and the words and the font of the one that is being played. */
@Internal
@NullMarked
package dev.groundline.language;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

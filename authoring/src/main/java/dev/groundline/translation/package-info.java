/** The texts of a game, and the gettext files that translators work in. */
@Internal
@NullMarked
package dev.groundline.translation;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

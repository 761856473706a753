/** The desktop player: the window of {@code groundline play} and of an exported game. */
@Internal
@NullMarked
package dev.groundline.desktop;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

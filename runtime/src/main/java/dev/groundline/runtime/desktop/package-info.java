/** The desktop player: the window of {@code groundline play} and of an exported game. */
@NullMarked
package dev.groundline.runtime.desktop;

import org.jspecify.annotations.NullMarked;

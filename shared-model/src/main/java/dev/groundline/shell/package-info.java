/**
 * What a player sees over the scene, and what their input does: replies, the inventory bar, labels and menus. Every
 * host goes through {@link dev.groundline.shell.GameShell}, which draws at the screen's own resolution.
 */
@Internal
@NullMarked
package dev.groundline.shell;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

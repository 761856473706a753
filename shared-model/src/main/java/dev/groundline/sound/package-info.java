/**
 * Decides which sound files can be played, for the checks, the player and export alike. It reads their structure and
 * decodes nothing.
 */
@Internal
@NullMarked
package dev.groundline.sound;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

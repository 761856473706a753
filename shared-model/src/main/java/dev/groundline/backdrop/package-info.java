/** What each kind of plane draws. Every kind is a function of the camera and the time, and keeps no history. */
@Internal
@NullMarked
package dev.groundline.backdrop;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

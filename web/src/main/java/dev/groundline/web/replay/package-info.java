/** Hashes what the engine does, so that any browser can be compared with the JVM. */
@Internal
@NullMarked
package dev.groundline.web.replay;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

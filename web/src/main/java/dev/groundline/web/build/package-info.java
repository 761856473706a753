/** Compiles the player to WebAssembly. It runs on the JVM, and is never shipped. */
@Internal
@NullMarked
package dev.groundline.web.build;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

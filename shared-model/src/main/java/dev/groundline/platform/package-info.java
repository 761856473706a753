/** What differs between Windows, macOS and Linux, for the programs that run on a desktop. The engine never uses it. */
@Internal
@NullMarked
package dev.groundline.platform;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

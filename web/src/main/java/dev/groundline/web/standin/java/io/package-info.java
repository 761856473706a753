/** Stands in for the part of {@code java.io} that TeaVM lacks. */
@Internal
@NullMarked
package dev.groundline.web.standin.java.io;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Stands in for the part of {@code java.util.concurrent.locks} that TeaVM lacks. */
@Internal
@NullMarked
package dev.groundline.web.standin.java.util.concurrent.locks;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Stands in for the part of {@code java.util.concurrent.atomic} that TeaVM lacks. */
@Internal
@NullMarked
package dev.groundline.web.standin.java.util.concurrent.atomic;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

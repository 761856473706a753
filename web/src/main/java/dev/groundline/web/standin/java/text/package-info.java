/** Stands in for the part of {@code java.text} that TeaVM lacks. */
@Internal
@NullMarked
package dev.groundline.web.standin.java.text;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

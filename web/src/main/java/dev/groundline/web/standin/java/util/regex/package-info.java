/** Stands in for {@code java.util.regex} with the browser's own engine, since TeaVM's is a twelfth of the player. */
@Internal
@NullMarked
package dev.groundline.web.standin.java.util.regex;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

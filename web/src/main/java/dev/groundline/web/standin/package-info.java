/** What the JDK has, and TeaVM lacks or does in another way. */
@Internal
@NullMarked
package dev.groundline.web.standin;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

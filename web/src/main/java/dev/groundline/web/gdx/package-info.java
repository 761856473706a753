/** What stock libGDX calls in place of a backend. The compiler redirects each call here. */
@Internal
@NullMarked
package dev.groundline.web.gdx;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

/** Gives the model its files and pictures through libGDX. */
@Internal
@NullMarked
package dev.groundline.runtime.files;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

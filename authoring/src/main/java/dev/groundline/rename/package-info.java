/** Finds the files of the project round a scene, and works out what each must say once a name has changed. */
@Internal
@NullMarked
package dev.groundline.rename;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

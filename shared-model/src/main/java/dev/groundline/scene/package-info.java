/**
 * What the files hold, as immutable records. Units are pixels and seconds, and y points down.
 *
 * <p>A record's {@link dev.groundline.scene.Key} annotations and its {@code DEFAULT} instance are the one description
 * of its keys. The reader, the writer, the schema and the inspector all work from them.
 */
@Internal
@NullMarked
package dev.groundline.scene;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

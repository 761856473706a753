/**
 * The library that a libGDX game embeds. {@link dev.groundline.runtime.SceneLoader} loads a scene into a {@link
 * dev.groundline.runtime.ScenePlayer}, which updates and draws it.
 *
 * <p>Places are in scene pixels, from the scene's top left, with y pointing down, just as in the editor.
 */
@Internal
@NullMarked
package dev.groundline.runtime;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

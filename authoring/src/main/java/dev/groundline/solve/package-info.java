/**
 * Decides whether a story can be ended from every state, and finds a shortest way to an ending or to a dead end.
 *
 * <p>The real game plays each input once for each way that it can turn out. What it read and wrote becomes a {@code
 * Transition} that holds for every state which reads the same, and whole sets of states then follow those at once.
 */
@Internal
@NullMarked
package dev.groundline.solve;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

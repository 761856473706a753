/**
 * Finds what a careful playtester would: faults that need other files, the art or the ground to be seen. {@link
 * dev.groundline.check.Validator} is the way in, {@link dev.groundline.check.ProblemCode} lists what it can find, and each
 * {@code ...Checks} class covers one topic.
 *
 * <p>A false alarm is a fault. Where flags could change the answer, a check warns only if no state of them is fine.
 */
@Internal
@NullMarked
package dev.groundline.check;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

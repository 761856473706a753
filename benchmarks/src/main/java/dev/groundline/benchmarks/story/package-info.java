/** Times the solver on generated games. */
@NullMarked
package dev.groundline.benchmarks.story;

import org.jspecify.annotations.NullMarked;

/** Times Groundline beside the usual way of doing the same work, within one run. */
@NullMarked
package dev.groundline.benchmarks;

import org.jspecify.annotations.NullMarked;

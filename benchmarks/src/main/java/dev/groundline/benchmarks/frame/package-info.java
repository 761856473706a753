/** Times whole frames, and the work before painting, beside what a careful libGDX user would write by hand. */
@NullMarked
package dev.groundline.benchmarks.frame;

import org.jspecify.annotations.NullMarked;

/** Times the editor as a whole: how soon it shows a scene, and whether a large one ever stalls its window. */
@NullMarked
package dev.groundline.benchmarks.window;

import org.jspecify.annotations.NullMarked;

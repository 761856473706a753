/** Times the editor as a whole: how soon it shows a scene. */
@NullMarked
package dev.groundline.benchmarks.window;

import org.jspecify.annotations.NullMarked;

/** Scores the cut-out tool beside OpenCV's GrabCut, on paintings whose true masks are known. */
@NullMarked
package dev.groundline.benchmarks.cutout;

import org.jspecify.annotations.NullMarked;

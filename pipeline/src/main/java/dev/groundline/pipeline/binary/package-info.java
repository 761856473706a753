/** Reads binary files that may be damaged: every length is checked before it is trusted. */
@NullMarked
package dev.groundline.pipeline.binary;

import org.jspecify.annotations.NullMarked;

/** Gives a running game the pictures that libGDX cannot read, or would read differently. */
@NullMarked
package dev.groundline.pipeline.convert;

import org.jspecify.annotations.NullMarked;

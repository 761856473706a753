/** Reads native Aseprite files, by the format description that Aseprite publishes. */
@NullMarked
package dev.groundline.pipeline.aseprite;

import org.jspecify.annotations.NullMarked;

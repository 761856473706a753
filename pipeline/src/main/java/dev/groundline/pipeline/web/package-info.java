/** Turns an exported game's plain files into a site that a browser plays, and serves one on this computer. */
@Internal
@NullMarked
package dev.groundline.pipeline.web;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

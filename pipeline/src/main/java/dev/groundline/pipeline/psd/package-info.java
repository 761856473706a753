/** Reads Photoshop's PSD and PSB files, by Adobe's Photoshop File Formats Specification. */
@NullMarked
package dev.groundline.pipeline.psd;

import org.jspecify.annotations.NullMarked;

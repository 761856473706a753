/**
 * Reads Photoshop's PSD and PSB files, by Adobe's Photoshop File Formats Specification.
 *
 * <p>It is written here because a game shows these files too, and AWT must stay out of a game's process. TwelveMonkeys'
 * PSD reader is an ImageIO plug-in, which loads AWT. It also gives each layer as a separate image, so groups, masks and
 * clipping would still have to be put together here.
 */
@Internal
@NullMarked
package dev.groundline.pipeline.psd;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

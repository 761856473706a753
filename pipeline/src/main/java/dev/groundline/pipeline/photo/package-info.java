/** Decodes JPEG and WebP. Only a file that is not plain, such as one with a colour profile, loads AWT. */
@NullMarked
package dev.groundline.pipeline.photo;

import org.jspecify.annotations.NullMarked;

/** Turns a layered painting into a scene that stays linked to it. */
@NullMarked
package dev.groundline.pipeline.importing;

import org.jspecify.annotations.NullMarked;

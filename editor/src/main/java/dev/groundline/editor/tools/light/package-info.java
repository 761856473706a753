/** The tools and handles of lights, the sun, emitters, shades and mirrors. */
@NullMarked
package dev.groundline.editor.tools.light;

import org.jspecify.annotations.NullMarked;

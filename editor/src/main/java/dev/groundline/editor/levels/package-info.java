/** The level switcher: the scene's storeys, of which one is looked at and drawn on. */
@NullMarked
package dev.groundline.editor.levels;

import org.jspecify.annotations.NullMarked;

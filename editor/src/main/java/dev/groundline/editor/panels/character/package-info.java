/** The character panel: makes characters from sheets, and shows their states and variants side by side. */
@NullMarked
package dev.groundline.editor.panels.character;

import org.jspecify.annotations.NullMarked;

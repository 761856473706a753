/** Decodes and mixes a game's sounds for the preview, through the JDK's audio. */
@NullMarked
package dev.groundline.editor.sound;

import org.jspecify.annotations.NullMarked;

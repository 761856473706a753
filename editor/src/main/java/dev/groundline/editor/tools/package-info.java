/**
 * The frame that every tool fits: what a tool is told, what it may ask, and how a press becomes a gesture. Tools see
 * the pointer in scene pixels, and need no window.
 */
@NullMarked
package dev.groundline.editor.tools;

import org.jspecify.annotations.NullMarked;

/** Drawing and reshaping lines of corners, whatever they belong to. */
@NullMarked
package dev.groundline.editor.tool.shape;

import org.jspecify.annotations.NullMarked;

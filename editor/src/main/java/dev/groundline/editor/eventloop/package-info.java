/** Keeps the window alive through long edits, and what comes meanwhile in order. */
@NullMarked
package dev.groundline.editor.eventloop;

import org.jspecify.annotations.NullMarked;

/** Finds the files of the project round a scene, and makes one edit in all of them, open or not. */
@NullMarked
package dev.groundline.editor.rewrite;

import org.jspecify.annotations.NullMarked;

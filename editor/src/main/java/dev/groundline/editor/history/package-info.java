/** The history list: every step of the open scene, any of which can be gone back to. */
@NullMarked
package dev.groundline.editor.history;

import org.jspecify.annotations.NullMarked;

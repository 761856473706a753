/** Mends files that cannot be read whole, and lets the user settle what two versions of a file disagree on. */
@NullMarked
package dev.groundline.editor.io.repair;

import org.jspecify.annotations.NullMarked;

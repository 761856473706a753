/** Opens, saves, imports, exports and closes scenes, and keeps them in step with the disk so that no work is lost. */
@NullMarked
package dev.groundline.editor.io;

import org.jspecify.annotations.NullMarked;

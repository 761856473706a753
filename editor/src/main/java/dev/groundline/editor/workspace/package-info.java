/** What all parts of the editor share: the open scenes, the commands, the tools' state, and ways to reach the user. */
@NullMarked
package dev.groundline.editor.workspace;

import org.jspecify.annotations.NullMarked;

/** What the panels know of the files round the open scene: its art, its story, and which file is being inspected. */
@NullMarked
package dev.groundline.editor.project;

import org.jspecify.annotations.NullMarked;

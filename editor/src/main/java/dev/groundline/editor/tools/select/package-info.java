/** The tool that selects, moves, scales and rotates, and that shows the handles of whatever is selected. */
@NullMarked
package dev.groundline.editor.tools.select;

import org.jspecify.annotations.NullMarked;

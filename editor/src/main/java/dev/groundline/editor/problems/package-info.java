/** The problems panel: what the checks found, each with a way to its subject and to its fix. */
@NullMarked
package dev.groundline.editor.problems;

import org.jspecify.annotations.NullMarked;

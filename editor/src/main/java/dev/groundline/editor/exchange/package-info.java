/** Brings paintings and maps into the editor, and sends finished games out of it. */
@NullMarked
package dev.groundline.editor.exchange;

import org.jspecify.annotations.NullMarked;

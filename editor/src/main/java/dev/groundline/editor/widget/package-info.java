/** Small controls that the panels share. They know nothing of documents. */
@NullMarked
package dev.groundline.editor.widget;

import org.jspecify.annotations.NullMarked;

/** Forms made from the format's keys: a new key of a known type is editable with no code here. */
@NullMarked
package dev.groundline.editor.controls.form;

import org.jspecify.annotations.NullMarked;

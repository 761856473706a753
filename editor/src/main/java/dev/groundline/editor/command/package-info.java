/** Everything that the user can ask for by name. Menus, buttons, shortcuts and the palette are all made from these. */
@NullMarked
package dev.groundline.editor.command;

import org.jspecify.annotations.NullMarked;

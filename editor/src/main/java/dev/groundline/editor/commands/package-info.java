/** What the Edit, Arrange, Add and Play menus do. */
@NullMarked
package dev.groundline.editor.commands;

import org.jspecify.annotations.NullMarked;

/** The main window: its menus, docks, tabs, status bar and welcome page, and the frame round the canvas. */
@NullMarked
package dev.groundline.editor.shell;

import org.jspecify.annotations.NullMarked;

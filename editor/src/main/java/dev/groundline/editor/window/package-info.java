/** The main window: its menus, docks, tabs, status bar and welcome page, and the frame round the canvas. */
@NullMarked
package dev.groundline.editor.window;

import org.jspecify.annotations.NullMarked;

/** The docked panels: outline, assets, levels, tiles, flags, problems and history. Most have a model beside them. */
@NullMarked
package dev.groundline.editor.panels;

import org.jspecify.annotations.NullMarked;

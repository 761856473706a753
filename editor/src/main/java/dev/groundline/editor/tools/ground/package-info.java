/** What shows and edits where actors walk: areas, footprints, links, patrols and the live route. */
@NullMarked
package dev.groundline.editor.tools.ground;

import org.jspecify.annotations.NullMarked;

/** What shows and edits depth: baselines, bands, the ramp, cut-outs, the x-ray and the stand-in. */
@NullMarked
package dev.groundline.editor.tools.depth;

import org.jspecify.annotations.NullMarked;

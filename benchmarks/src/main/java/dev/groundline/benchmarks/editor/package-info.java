/** Times the editor's real window, in software rendering, beside a scene graph of one node for each prop. */
@NullMarked
package dev.groundline.benchmarks.editor;

import org.jspecify.annotations.NullMarked;

/** Makes sprite sheets: a PNG, and the list that says where its frames are. */
@NullMarked
package dev.groundline.pipeline.sheet;

import org.jspecify.annotations.NullMarked;

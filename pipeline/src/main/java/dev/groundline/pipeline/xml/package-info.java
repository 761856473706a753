/** Reads XML into a small tree, and never follows a reference to anything outside the file. */
@NullMarked
package dev.groundline.pipeline.xml;

import org.jspecify.annotations.NullMarked;

/** Reads and writes Groundline's files. */
@NullMarked
package dev.groundline.format;

import org.jspecify.annotations.NullMarked;

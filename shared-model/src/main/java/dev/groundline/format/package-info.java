/**
 * Reads and writes Groundline's files. {@link dev.groundline.format.Keys} describes each kind of object from its record.
 * The reader, the writer, {@link dev.groundline.format.Pointers} and {@link dev.groundline.format.References} walk that
 * description.
 */
@NullMarked
package dev.groundline.format;

import org.jspecify.annotations.NullMarked;

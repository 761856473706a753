/**
 * Does at build time the linking that Java leaves to the first call of each lambda and of each record's {@code equals}
 * and {@code hashCode}. That linking takes a quarter of a short command's time, even with a class-data archive.
 */
@NullMarked
package dev.groundline.desugar;

import org.jspecify.annotations.NullMarked;

/** Compares and merges versions of a file by id and key, not by line. It needs no art. */
@NullMarked
package dev.groundline.revision;

import org.jspecify.annotations.NullMarked;

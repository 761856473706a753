/** What the desktop programs share about files on a disk. The engine uses none of it. */
@NullMarked
package dev.groundline.disk;

import org.jspecify.annotations.NullMarked;

/** Finds the files of the project round a scene, and works out what each must say once a name has changed. */
@NullMarked
package dev.groundline.rename;

import org.jspecify.annotations.NullMarked;

/** Gives the model its files and pictures through libGDX. */
@NullMarked
package dev.groundline.runtime.files;

import org.jspecify.annotations.NullMarked;

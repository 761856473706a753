/** Finds how the files of a project lead to one another. */
@NullMarked
package dev.groundline.project;

import org.jspecify.annotations.NullMarked;

/** Times commands as whole processes, from the launcher's start to the exit. */
@NullMarked
package dev.groundline.benchmarks.command;

import org.jspecify.annotations.NullMarked;

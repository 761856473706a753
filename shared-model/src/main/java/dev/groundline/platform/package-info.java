/** What differs between Windows, macOS and Linux, for the programs that run on a desktop. The engine never uses it. */
@NullMarked
package dev.groundline.platform;

import org.jspecify.annotations.NullMarked;

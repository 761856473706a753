/** An annotation processor that writes, from the format's records, the code that would otherwise need reflection. */
@NullMarked
package dev.groundline.processor;

import org.jspecify.annotations.NullMarked;

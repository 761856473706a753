/** What long jobs share: reporting progress, being cancelled, using every core, running a program, and naming results. */
@Internal
@NullMarked
package dev.groundline.pipeline.work;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;

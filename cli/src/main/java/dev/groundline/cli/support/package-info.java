/** What subcommands share: options, the files that a call names, progress, and the ways to fail. */
@NullMarked
package dev.groundline.cli.support;

import org.jspecify.annotations.NullMarked;

/** One class for each subcommand. Each parses its options and calls the libraries. */
@NullMarked
package dev.groundline.cli.command;

import org.jspecify.annotations.NullMarked;

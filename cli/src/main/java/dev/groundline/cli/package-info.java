/** The {@code groundline} command's entry point: it picks a subcommand, and turns failures into exit statuses. */
@NullMarked
package dev.groundline.cli;

import org.jspecify.annotations.NullMarked;

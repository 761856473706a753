/** Times an exported site in Chromium, beside the same scenes in Phaser and PixiJS. */
@NullMarked
package dev.groundline.benchmarks.browser;

import org.jspecify.annotations.NullMarked;

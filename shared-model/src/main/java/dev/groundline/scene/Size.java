package dev.groundline.scene;

import dev.groundline.api.Api;

/** A width and a height in whole pixels, written {@code [w, h]}. */
@Api({"width", "height"})
public record Size(int width, int height) {}

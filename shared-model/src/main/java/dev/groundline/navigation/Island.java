package dev.groundline.navigation;

import dev.groundline.scene.Bounds;

/**
 * A stretch of one level's ground that is all joined without a passage.
 *
 * @param inside a spot well within it
 * @param area in square pixels
 */
public record Island(Spot inside, double area, Bounds bounds) {}

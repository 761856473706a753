package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.List;

/**
 * A stretch of one level's ground that is all joined without a passage.
 *
 * @param inside a spot well within it
 * @param area in square pixels
 * @param cells the convex polygons that make it up
 */
public record Island(Spot inside, double area, List<List<Point>> cells) {}

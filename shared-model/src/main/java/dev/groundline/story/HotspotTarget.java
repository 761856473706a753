package dev.groundline.story;

import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;

/** A hotspot that can be set off now, and a point of the scene at which a click does that. */
public record HotspotTarget(Hotspot hotspot, Point at) {}

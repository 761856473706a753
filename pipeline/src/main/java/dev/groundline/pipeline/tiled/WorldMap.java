package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.util.List;

/**
 * One map of a world, before it is imported.
 *
 * @param file the located file that the map's paths start from
 * @param at where the map's top left lies in the world, in pixels
 * @param storey only maps of the same one are neighbours
 * @param warnings what has been lost of it already
 */
public record WorldMap(
        Element map, FilePath file, FilePath sceneFile, Point at, String storey, List<String> warnings) {}

package dev.groundline.editor;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the editor needs from the program that starts it.
 *
 * @param playCommand the call of {@code java} that runs the game, to which {@code JavaProcess} passes a scene's path
 * @param demos the folder whose scenes the welcome page offers
 */
public record EditorHost(List<String> playCommand, @Nullable Path demos, Path settings) {}

package dev.groundline.editor.storymap;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.solve.StoryScripts;
import java.util.List;
import java.util.Map;

/** What the Story view shows of a story before it is solved. {@code squares} gives each scene's place on the map. */
record StoryOutline(
        StoryScripts files, List<StoryPuzzle> puzzles, List<SceneExit> exits, Map<FilePath, Point> squares) {
    static StoryOutline of(StoryScripts files) {
        List<SceneExit> exits = SceneExit.allIn(files);
        Map<FilePath, Point> squares = files.scenes().isEmpty()
                ? Map.of()
                : MapLayout.of(files.scenes().keySet(), exits);
        return new StoryOutline(files, StoryPuzzle.allIn(files), exits, squares);
    }

    List<StoryPuzzle> puzzlesIn(FilePath file) {
        return puzzles.stream()
                .filter(puzzle -> puzzle.part().file().equals(file))
                .toList();
    }

    /** A scene's, or that of the game file's items. */
    String titleOf(FilePath file) {
        return files.scenes().containsKey(file) ? files.partAt(file, "").name() : "Inventory";
    }
}

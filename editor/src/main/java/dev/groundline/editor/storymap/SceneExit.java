package dev.groundline.editor.storymap;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Waypoint;
import dev.groundline.solve.StoryPart;
import dev.groundline.solve.StoryScripts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All the exits from one scene to another.
 *
 * @param part the one that needs least
 * @param side where that lies in its scene, from -1 to 1 across and down; zero where it has no place
 */
record SceneExit(FilePath from, FilePath to, StoryPart part, Condition needs, Point side) {
    static List<SceneExit> allIn(StoryScripts story) {
        Map<List<FilePath>, SceneExit> exits = new LinkedHashMap<>();
        story.scenes().forEach((file, scene) -> {
            for (NestedAction action : scene.allActions()) {
                FilePath to = action.effect() instanceof Effect.GoTo exit
                        ? exit.scene().from(file)
                        : file;
                if (!to.equals(file) && story.scenes().containsKey(to)) {
                    Hotspot hotspot = ItemRef.fromPointer(scene, action.pointer())
                            .flatMap(ref -> ref.find(scene, Hotspot.class))
                            .orElseThrow();
                    exits.merge(
                            List.of(file, to),
                            new SceneExit(
                                    file,
                                    to,
                                    story.partAt(file, action.pointer()),
                                    action.guards(),
                                    sideOf(hotspot, scene)),
                            (one, other) -> other.needs.terms().size()
                                            < one.needs.terms().size()
                                    ? other
                                    : one);
                }
            }
        });
        return List.copyOf(exits.values());
    }

    private static Point sideOf(Hotspot hotspot, Scene scene) {
        Waypoint walkTo = hotspot.walkTo();
        if (hotspot.points().isEmpty() && walkTo == null) {
            return Point.ZERO;
        }
        Point at = walkTo != null ? walkTo.at() : Bounds.of(hotspot.points()).centre();
        return new Point(
                2 * at.x() / scene.extent().width() - 1,
                2 * at.y() / scene.extent().height() - 1);
    }
}

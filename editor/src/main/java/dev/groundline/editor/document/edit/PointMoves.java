package dev.groundline.editor.document.edit;

import dev.groundline.rename.Playthroughs;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.rename.Story;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Step;
import dev.groundline.world.Assets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Carries a move of all that is in some scenes, as when one grows at its left or is rescaled, to the points that
 * playthroughs and game files hold of them.
 *
 * @param moves where each point of a located scene goes
 */
public record PointMoves(Map<FilePath, UnaryOperator<Point>> moves) {
    /**
     * The change to the other files of each scene's story. This reads the project and plays its playthroughs.
     *
     * @param assets show the scenes as they were before the move
     */
    public Rewrite inOtherFiles(ProjectFiles project, Assets assets) {
        Map<FilePath, List<FilePath>> scenesByFile = new HashMap<>();
        for (FilePath moved : moves.keySet()) {
            if (scenesByFile.values().stream().noneMatch(scenes -> scenes.contains(moved))) {
                Map<FilePath, Document> story = Story.filesOf(project, moved);
                List<FilePath> scenes = story.keySet().stream()
                        .filter(file -> story.get(file) instanceof Scene)
                        .toList();
                story.keySet().stream()
                        .filter(file -> !(story.get(file) instanceof Scene))
                        .forEach(file -> scenesByFile.put(file, scenes));
            }
        }
        Playthroughs playthroughs = new Playthroughs(project, assets);
        return new Rewrite(scenesByFile.keySet(), (file, content) -> {
            if (content instanceof Playthrough playthrough) {
                return playthroughs.rewrite(file, playthrough, this::inStep);
            }
            return content instanceof GameSpec game
                    ? inGame(game, scenesByFile.getOrDefault(file, List.of()), project)
                    : content;
        });
    }

    private Step.Move inStep(FilePath scene, Step.Move step) {
        UnaryOperator<Point> move = moveOf(scene);
        if (step instanceof Step.Expect expect && expect.that().at() != null) {
            return new Step.Expect(expect.that().withAt(move.apply(expect.that().at())));
        }
        return step instanceof Step.Click click
                ? new Step.Click(move.apply(click.at()), click.level(), click.item())
                : step;
    }

    /** A game file's actions run in any scene that has what they act on, so a point moves only if it does in all of those. */
    private GameSpec inGame(GameSpec game, List<FilePath> scenes, ProjectFiles project) {
        GameSpec result = game;
        for (ScriptSource script : game.scripts()) {
            for (ActionPoints.ActionPoint point : ActionPoints.of(script, effect -> Point.ZERO)) {
                List<Point> places = scenes.stream()
                        .flatMap(
                                file -> placeIn(file, (Scene) project.read(file).orElseThrow(), point).stream())
                        .distinct()
                        .toList();
                result = places.size() == 1 ? point.movedTo(result, places.get(0)) : result;
            }
        }
        return result;
    }

    /** Where an action's point goes in one scene. Empty where the action can do nothing there. */
    private Optional<Point> placeIn(FilePath file, Scene scene, ActionPoints.ActionPoint point) {
        String thing = subjectOf(point.effect());
        var prop =
                scene.props().stream().filter(each -> each.id().equals(thing)).findFirst();
        if (thing != null && prop.isEmpty() && scene.findActor(thing).isEmpty()) {
            return Optional.empty();
        }
        boolean isOffset = point.effect() instanceof Effect.MoveCamera
                ? thing != null
                : prop.filter(each -> each.parent() != null || each.plane() != null)
                        .isPresent();
        Point moved = moveOf(file).apply(point.value());
        return Optional.of(isOffset ? moved.minus(moveOf(file).apply(Point.ZERO)) : moved);
    }

    /** The actor or prop of the scene that an action names. What is dropped may have been brought from anywhere. */
    private static @Nullable String subjectOf(Effect effect) {
        if (effect instanceof Effect.SlideTo slide) {
            return slide.thing();
        }
        return effect instanceof Effect.WalkTo walk
                ? walk.actor()
                : effect instanceof Effect.MoveCamera camera ? camera.shot().on() : null;
    }

    private UnaryOperator<Point> moveOf(FilePath scene) {
        return moves.getOrDefault(scene, UnaryOperator.identity());
    }
}

package dev.groundline.pipeline.export;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.world.Camera;
import java.util.List;
import java.util.Set;

/**
 * What playing can move or hide in one scene. All that an export leaves out for being covered or out of view rests on
 * this, so an action that moves a prop or the camera must be known here.
 */
final class SceneChanges {
    private final Scene scene;
    private final StoryReachability story;
    private final Set<String> moved;
    private final boolean bringsLight;
    private final boolean movesSlope;

    /** Its zoom only crops the view, so it shows nothing more. */
    private final boolean cutscenePans;

    /** {@code scene} is one of the story's. */
    SceneChanges(Scene scene, StoryReachability story) {
        this.scene = scene;
        this.story = story;
        moved = PropTree.carriedIn(scene, story.game());

        effects(Effect.SlideTo.class).forEach(slide -> moved.add(slide.thing()));
        new PropTree(scene.props()).descendantsOf(moved).forEach(prop -> moved.add(prop.id()));
        cutscenePans = !effects(Effect.MoveCamera.class).isEmpty();
        bringsLight = story.carriesLight();
        movesSlope = story.carriesSlope()
                || scene.props().stream().anyMatch(prop -> mayMove(prop) && prop.baseline() instanceof Baseline.Sloped);
    }

    /** Whether the camera, and each thing, may be anywhere, as a game's own code can have them. */
    boolean allowsAnything() {
        return story.hasOwnCode();
    }

    /** Whether it may leave its place, by itself or with what it is attached to. */
    boolean mayMove(Prop prop) {
        return moved.contains(prop.id());
    }

    boolean mayMove(Actor actor) {
        return story.mayWalk(actor, scene);
    }

    /** Whether a sloped baseline may come to lie anywhere, and so unsettle the order of any two things. */
    boolean mayMoveSlope() {
        return movesSlope;
    }

    boolean mayHold(Condition when) {
        return story.allows(when);
    }

    /** A condition without the terms that never change. */
    Condition simplified(Condition when) {
        return story.simplified(when);
    }

    /** Whether a light that the scene does not list may come to throw shadows anywhere in it. */
    boolean mayBringLight() {
        return bringsLight;
    }

    CameraTravel cameraAcross() {
        return travel(
                scene.camera().at().x(), scene.view().width(), scene.extent().width());
    }

    CameraTravel cameraDown() {
        return travel(
                scene.camera().at().y(), scene.view().height(), scene.extent().height());
    }

    /** Those that may run while the scene is open. */
    private <T extends Effect> List<T> effects(Class<T> kind) {
        return story.effectsIn(scene, kind);
    }

    private CameraTravel travel(double at, int view, int extent) {
        CameraSetup.Mode mode = scene.camera().mode();
        if (mode == CameraSetup.Mode.FREE) {
            return new CameraTravel(0, extent, view, view / Camera.MAX_ZOOM);
        }
        if (cutscenePans || (mode == CameraSetup.Mode.FOLLOW && scene.playerId() != null)) {
            return new CameraTravel(0, extent, view, view);
        }
        int start = (int) Pixels.round(Pixels.clamp(at, 0, extent - view));
        return new CameraTravel(start, start + view, view, view);
    }

    /** Along one axis, the view stays between two places of the scene, and has a length between two others. */
    record CameraTravel(int start, int end, int longestView, int shortestView) {
        /** The greatest place of the view's start. */
        int last() {
            return end - shortestView;
        }
    }
}

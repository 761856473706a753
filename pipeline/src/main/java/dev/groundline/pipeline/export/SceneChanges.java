package dev.groundline.pipeline.export;

import dev.groundline.check.CameraRange;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.Set;

/** What playing can move or hide in one scene. */
final class SceneChanges {
    private final StoryReachability story;
    private final Set<String> moved;
    private final boolean bringsLight;
    private final boolean movesSlope;
    private final CameraRange camera;

    /** {@code scene} is one of the story's, in the located {@code file}. */
    SceneChanges(FilePath file, Scene scene, StoryReachability story) {
        this.story = story;
        moved = Movers.in(scene, story);
        camera = story.cameraIn(file);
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
        return moved.contains(actor.id());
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

    CameraRange camera() {
        return camera;
    }
}

package dev.groundline.check;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Camera;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a scene that its camera can show. An action that moves the camera must be known here. */
public final class CameraRange {
    private final Scene scene;
    private final boolean isFree;
    private final boolean zooms;

    /** Where the view's middle can be asked to be, before the scene's edges stop it. A cutscene's zoom only crops. */
    private final Bounds middles;

    /** Along one axis, the view stays between two places of the scene, and has a length between two others. */
    public record CameraTravel(int start, int end, int longestView, int shortestView) {
        /** The greatest place of the view's start. */
        public int last() {
            return end - shortestView;
        }
    }

    /**
     * @param feet all the places of the player's feet, or null where they may be anywhere
     * @param props the scene's own
     */
    CameraRange(Scene scene, @Nullable Bounds feet, PlayerRange.Changes changes, List<PlacedProp> props) {
        this.scene = scene;
        CameraSetup setup = scene.camera();
        isFree = setup.mode() == CameraSetup.Mode.FREE;
        zooms = changes.shots().stream().anyMatch(shot -> shot.zoom() != 1);
        Bounds anywhere =
                new Bounds(0, 0, scene.extent().width(), scene.extent().height());
        Point half = new Point(scene.view().width() / 2.0, scene.view().height() / 2.0);
        Bounds all = setup.mode() != CameraSetup.Mode.FOLLOW || scene.playerId() == null
                ? at(setup.at().plus(half))
                : feet == null ? anywhere : shifted(feet, setup.offset());
        for (CameraShot shot : changes.shots()) {
            String id = shot.on();
            if (id != null) {
                Bounds subject =
                        id.equals(scene.playerId()) ? feet : changes.movable().contains(id) ? null : placeOf(id, props);
                Point offset = Objects.requireNonNullElse(shot.at(), Point.ZERO);
                all = all.union(subject == null ? anywhere : shifted(subject, offset));
            } else if (shot.at() != null) {
                all = all.union(at(shot.at()));
            }
        }
        middles = isFree ? anywhere : all;
    }

    public CameraTravel across() {
        return travel(
                middles.left(),
                middles.right(),
                scene.view().width(),
                scene.extent().width());
    }

    public CameraTravel down() {
        return travel(
                middles.top(),
                middles.bottom(),
                scene.view().height(),
                scene.extent().height());
    }

    /** All that can come into view. */
    Bounds bounds() {
        return new Bounds(across().start(), down().start(), across().end(), down().end());
    }

    private CameraTravel travel(double least, double greatest, int view, int extent) {
        double first = Pixels.clamp(least - view / 2.0, 0, extent - view);
        double last = Pixels.clamp(greatest - view / 2.0, 0, extent - view);
        // A camera that moves lies between pixels, and an actor's rounding may take it one further.
        int slack = least < greatest ? 1 : 0;
        int start = (int) Math.max(0, Pixels.round(first) - slack);
        int end = (int) Math.min(Math.max(extent, view), Pixels.round(last) + slack + view);
        // Early in a zoom, the frame is rounded up to whole pixels, and may take in one more of a far plane.
        return new CameraTravel(start, end, zooms ? view + 1 : view, isFree ? view / Camera.MAX_ZOOM : view);
    }

    /** What a shot of a thing that stays in its place is centred on, or null where that cannot be told. */
    private @Nullable Bounds placeOf(String id, List<PlacedProp> props) {
        return scene.findActor(id)
                .map(Actor::at)
                .or(() -> props.stream()
                        .filter(prop -> prop.id().equals(id))
                        .findFirst()
                        .filter(prop -> prop.keys().plane() == null)
                        .map(prop -> prop.bounds().centre()))
                .map(CameraRange::at)
                .orElse(null);
    }

    private static Bounds at(Point point) {
        return Bounds.of(List.of(point));
    }

    private static Bounds shifted(Bounds box, Point by) {
        return Bounds.of(box.corners().stream().map(by::plus).toList());
    }
}

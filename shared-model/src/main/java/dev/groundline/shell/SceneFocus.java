package dev.groundline.shell;

import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.story.Game;
import dev.groundline.story.HotspotTarget;
import dev.groundline.world.Camera;
import dev.groundline.world.Walker;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The place in the scene that keys and a gamepad point at: a hotspot that they have picked, or a point that they have moved. */
final class SceneFocus {
    /** The part of the view's height within which a player who stops walking picks a thing. */
    private static final double NEAR = 0.25;

    private final Game game;
    private boolean shown;
    private @Nullable Hotspot hotspot;

    /** In scene pixels, or from the feet of the hotspot's actor. */
    private double x, y;

    private @Nullable Walker actor;

    SceneFocus(Game game) {
        this.game = game;
    }

    boolean isShown() {
        return shown;
    }

    double x() {
        return actor == null ? x : actor.x() + x;
    }

    double y() {
        return actor == null ? y : actor.y() + y;
    }

    /** Null for a point that was moved freely. */
    @Nullable
    Hotspot hotspot() {
        return hotspot;
    }

    void clear() {
        shown = false;
        hotspot = null;
        actor = null;
    }

    /** Goes on to the next thing on the right, or with a step below 0 on the left. The first is the nearest to the player. */
    void step(int step, @Nullable String item) {
        List<HotspotTarget> targets = inView(item);
        int index = targets.stream().map(HotspotTarget::hotspot).toList().indexOf(hotspot);
        if (index < 0) {
            pickNearest(item, false);
        } else {
            pick(targets.get(Math.floorMod(index + step, targets.size())));
        }
    }

    /** With {@code close}, only a thing that the player stands by will do. */
    void pickNearest(@Nullable String item, boolean close) {
        Point from = origin();
        double reach = close ? NEAR * game.world().camera().viewHeight() : Double.POSITIVE_INFINITY;
        clear();
        inView(item).stream()
                .filter(target -> target.at().distanceTo(from) <= reach)
                .min(Comparator.comparingDouble(target -> target.at().distanceTo(from)))
                .ifPresent(this::pick);
    }

    /** Moves it by scene pixels, within the view. At the edge it pushes a free camera. */
    void move(double dx, double dy) {
        Camera camera = game.world().camera();
        double fromX = shown ? x() : origin().x();
        double fromY = shown ? y() : origin().y();
        clear();
        shown = true;
        x = Pixels.clamp(fromX + dx, camera.toSceneX(0), camera.toSceneX(0) + camera.viewWidth() - 1);
        y = Pixels.clamp(fromY + dy, camera.toSceneY(0), camera.toSceneY(0) + camera.viewHeight() - 1);
        if (camera.isFree()) {
            camera.panBy(fromX + dx - x, fromY + dy - y);
        }
    }

    /** Where to click for it now, or null where its hotspot has gone. */
    @Nullable
    Point take(@Nullable String item) {
        Hotspot picked = hotspot;
        Point point = picked == null
                ? new Point(x, y)
                : inView(item).stream()
                        .filter(target -> target.hotspot().equals(picked))
                        .map(HotspotTarget::at)
                        .findFirst()
                        .orElse(null);
        clear();
        return point;
    }

    private void pick(HotspotTarget target) {
        String id = target.hotspot().actor();
        shown = true;
        hotspot = target.hotspot();
        actor = id == null ? null : game.world().actor(id);
        x = target.at().x() - (actor == null ? 0 : actor.x());
        y = target.at().y() - (actor == null ? 0 : actor.y());
    }

    private Point origin() {
        Walker player = game.world().player();
        Camera camera = game.world().camera();
        return player != null
                ? player.spot().point()
                : camera.toScene(0, 0).plus(camera.viewWidth() / 2, camera.viewHeight() / 2);
    }

    /** From left to right. What the item in hand does not fit is there too, so the list gives no answer away. */
    private List<HotspotTarget> inView(@Nullable String item) {
        Camera camera = game.world().camera();
        Point corner = camera.toScene(0, 0);
        Stream<HotspotTarget> others = item == null
                ? Stream.empty()
                : game.aim().targets(null).stream()
                        .filter(target ->
                                game.aim().at(target.at().x(), target.at().y(), item) == null);
        return Stream.concat(game.aim().targets(item).stream(), others)
                .filter(target -> {
                    Point at = target.at().minus(corner);
                    return at.x() >= 0 && at.y() >= 0 && at.x() < camera.viewWidth() && at.y() < camera.viewHeight();
                })
                .sorted(Comparator.comparingDouble(target -> target.at().x()))
                .toList();
    }
}

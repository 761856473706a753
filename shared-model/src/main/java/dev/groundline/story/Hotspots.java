package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Anchor;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.SavedPlaces;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the hotspots of a world that a click lands on, or that the player walks into. */
final class Hotspots {
    /** Pixels between the points at which a step is tested, so that a fast walker cannot jump a thin hotspot. */
    private static final double STRIDE = 2;

    private final World world;

    /** The ids of the enter hotspots that the player's feet are in, whether or not their conditions hold. */
    private final Set<String> inside = new HashSet<>();

    private @Nullable Spot lastJump;
    private double lastX;
    private double lastY;
    private int lastLevel;

    Hotspots(World world) {
        this.world = world;
    }

    @Nullable
    Hotspot find(@Nullable String id) {
        return world.scene().hotspots().stream()
                .filter(hotspot -> hotspot.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** Whether a click on a hotspot, with an item or with none, would set it off now. */
    boolean takes(Hotspot hotspot, @Nullable String item) {
        return hotspot.on() == Hotspot.Trigger.CLICK
                && Objects.equals(hotspot.item(), item)
                && world.flags().satisfy(hotspot.when());
    }

    /** The last in the file of those that {@link #takes take} such a click, and can be seen at a point. */
    @Nullable
    Hotspot at(double x, double y, @Nullable String item) {
        List<Hotspot> hotspots = world.scene().hotspots();
        for (int i = hotspots.size() - 1; i >= 0; i--) {
            Hotspot hotspot = hotspots.get(i);
            if (takes(hotspot, item) && contains(hotspot, x, y)) {
                int level = levelOf(hotspot);
                if (level < 0
                        || (world.levels().isShown(level) && !world.levels().isCovered(level, x, y))) {
                    return hotspot;
                }
            }
        }
        return null;
    }

    /** Where the player goes before a hotspot acts, or null where it need not or cannot go anywhere. */
    @Nullable
    Spot approachTo(Hotspot hotspot) {
        Waypoint place = hotspot.walkTo();
        Walker player = world.player();
        if (player == null || !player.isPresent()) {
            return null;
        } else if (place == null) {
            Spot foot = footOf(hotspot);
            Double distance = hotspot.walkUp();
            return foot == null || distance == null ? null : beside(foot, distance, player);
        }
        int level = hotspot.walkToLevelIn(world.scene(), propKeysOf(hotspot));
        return new Spot(place.at(), level < 0 ? player.level() : level);
    }

    /** Turns the player to what it has walked up to, and an actor to the player. */
    void meet(Hotspot hotspot) {
        Spot foot = footOf(hotspot);
        Walker player = world.player();
        if (foot != null && player != null && foot.x() != player.x()) {
            boolean toLeft = foot.x() < player.x();
            player.face(toLeft ? Facing.LEFT : Facing.RIGHT);
            Walker actor = actorOf(hotspot);
            if (actor != null) {
                actor.face(toLeft ? Facing.RIGHT : Facing.LEFT);
            }
        }
    }

    /** Takes the player's place as given, so that arriving in a hotspot is not walking into it. */
    void arrive() {
        Walker player = world.player();
        if (player != null) {
            lastJump = player.lastJump();
            visit(player.x(), player.y(), player.level(), hotspot -> {});
        }
    }

    /** Reports the hotspots that the player has walked into since the last call. */
    void followPlayer(Consumer<Hotspot> entered) {
        noticeJump();
        Walker player = world.player();
        if (player == null || (player.x() == lastX && player.y() == lastY && player.level() == lastLevel)) {
            return;
        }
        double fromX = lastX;
        double fromY = lastY;
        double dx = player.x() - fromX;
        double dy = player.y() - fromY;
        int steps = world.scene().hotspots().isEmpty() ? 1 : (int) Math.ceil(Math.sqrt(dx * dx + dy * dy) / STRIDE);
        for (int step = 1; step < steps; step++) {
            visit(fromX + dx * step / steps, fromY + dy * step / steps, player.level(), entered);
        }
        visit(player.x(), player.y(), player.level(), entered);
    }

    void keep(SaveData data) {
        noticeJump();
        Spot last = SavedPlaces.keep(data, new Spot(lastX, lastY, lastLevel), world.scene());
        if (data.isReading()) {
            // What the player stands in follows from where it was last seen, so a hotspot that an update adds is not
            // set off.
            visit(last.x(), last.y(), last.level(), hotspot -> {});
        }
    }

    /** Notices a player that has been put somewhere since it was last followed. It crossed nothing on the way. */
    @SuppressWarnings("ReferenceEquality") // It may jump twice to one place.
    private void noticeJump() {
        Walker player = world.player();
        if (player != null && player.lastJump() != lastJump) {
            Spot landing = player.lastJump();
            lastJump = landing;
            visit(landing.x(), landing.y(), landing.level(), hotspot -> {});
        }
    }

    private void visit(double x, double y, int level, Consumer<Hotspot> entered) {
        lastX = x;
        lastY = y;
        lastLevel = level;
        List<Hotspot> hotspots = world.scene().hotspots();
        for (int i = 0; i < hotspots.size(); i++) {
            Hotspot hotspot = hotspots.get(i);
            if (hotspot.on() != Hotspot.Trigger.ENTER) {
                continue;
            }
            int own = levelOf(hotspot);
            if ((own >= 0 && own != level) || !contains(hotspot, x, y)) {
                inside.remove(hotspot.id());
            } else if (inside.add(hotspot.id()) && world.flags().satisfy(hotspot.when())) {
                entered.accept(hotspot);
            }
        }
    }

    boolean contains(Hotspot hotspot, double x, double y) {
        if (Polygons.contains(hotspot.points(), x, y)) {
            return true;
        }
        PlacedProp prop = propOf(hotspot);
        Walker actor = actorOf(hotspot);
        return (prop != null && world.shows(prop, x, y)) || (actor != null && world.shows(actor, x, y));
    }

    private int levelOf(Hotspot hotspot) {
        Walker actor = actorOf(hotspot);
        return actor != null && hotspot.level() == null
                ? actor.level()
                : hotspot.levelIn(world.scene(), propKeysOf(hotspot));
    }

    private @Nullable Prop propKeysOf(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        return prop == null ? null : prop.keys();
    }

    @Nullable
    PlacedProp propOf(Hotspot hotspot) {
        String id = hotspot.prop();
        return id == null ? null : world.prop(id);
    }

    @Nullable
    Walker actorOf(Hotspot hotspot) {
        String id = hotspot.actor();
        return id == null ? null : world.actor(id);
    }

    /** Where the actor or prop that the player is to walk up to meets the ground, or null where there is none. */
    private @Nullable Spot footOf(Hotspot hotspot) {
        String id = hotspot.actor() != null ? hotspot.actor() : hotspot.prop();
        if (id == null || hotspot.walkUp() == null || hotspot.walkTo() != null) {
            return null;
        }
        Anchor anchor = new Anchor(world, id, Point.ZERO, hotspot.level());
        return anchor.locate(world.latestFrame()) ? new Spot(anchor.x(), anchor.y(), anchor.level()) : null;
    }

    /** The first that the player can get to of: its own side of a foot, the other side, the front, the back, and the nearest ground within the distance. */
    private Spot beside(Spot foot, double distance, Walker player) {
        Ground ground = world.ground(player.character().radius());
        double side = player.x() < foot.x() ? -distance : distance;
        List<Spot> places = new ArrayList<>();
        for (Point offset :
                List.of(new Point(side, 0), new Point(-side, 0), new Point(0, distance), new Point(0, -distance))) {
            places.add(new Spot(foot.point().plus(offset), foot.level()));
        }
        Spot nearest = ground.nearest(foot);
        if (nearest != null && nearest.point().distanceTo(foot.point()) <= distance) {
            places.add(nearest);
        }
        return places.stream()
                .filter(place -> ground.contains(place) && ground.connects(player.spot(), place))
                .findFirst()
                .orElse(places.get(0));
    }
}

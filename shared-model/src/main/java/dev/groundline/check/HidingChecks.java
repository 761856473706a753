package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Shot;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds reachable ground where one prop or plane hides all of the player. It moves the player about to see. */
final class HidingChecks {
    /** Pixels between the places that are tried, unless that would make more than {@link #MOST_STEPS} a side. */
    private static final int STEP = 8;

    private static final int MOST_STEPS = 96;
    /** Fewer hidden places than this are a blink while walking past, and nowhere to get lost. */
    private static final int ENOUGH = 4;

    private final Reach reach;
    private final Scene scene;
    private final World world;
    private final Walker player;
    private final Project project;
    private final Report report;
    private final Map<Long, Probes> looks = new HashMap<>();
    private final List<@Nullable Bounds> extents = new ArrayList<>();
    private final DrawList cover = new DrawList();
    private final Shot shot = new Shot();
    private int lastBare;

    /** Something that may hide the player. */
    private interface Screen {
        boolean hides(Spot feet, Probes probes);

        /** False where it plainly hides nobody at this height, wherever they are across the scene. */
        default boolean mayHideRow(Spot feet, Probes probes) {
            return true;
        }
    }

    private HidingChecks(Reach reach, Walker player, Project project, Report report) {
        this.project = project;
        this.reach = reach;
        this.scene = reach.scene();
        this.world = reach.world();
        this.player = player;
        this.report = report;
        for (int level = 0; level < scene.allLevels().size(); level++) {
            extents.add(reach.playerGround().extent(level));
        }
    }

    static void check(Reach reach, Project project, Report report) {
        Walker player = reach.world().player();
        if (player == null || !report.wants(Code.HIDDEN_PLAYER, "") || !hasArt(player, reach.world())) {
            return;
        }
        HidingChecks checks = new HidingChecks(reach, player, project, report);
        for (int i = 0; i < reach.props().size(); i++) {
            checks.prop(reach.props().get(i), i);
        }
        List<PlacedPlane> planes = reach.world().planes();
        for (int i = 0; i < planes.size(); i++) {
            for (int level = 0; level < reach.scene().allLevels().size(); level++) {
                checks.plane(planes.get(i), "/planes/" + i, level);
            }
        }
    }

    private static boolean hasArt(Walker player, World world) {
        return player.character().variants().stream()
                .map(variant -> variant.states().get(player.state()))
                .allMatch(state -> state != null
                        && !world.assets()
                                .sprites()
                                .get(state.picture()
                                        .from(player.source().character().from(world.file())))
                                .isPlaceholder());
    }

    private void prop(PlacedProp prop, int index) {
        if (report.isFull(Code.HIDDEN_PLAYER)
                || prop.keys().plane() != null
                || Boolean.FALSE.equals(prop.keys().visible())
                || !reach.isFixture(prop)
                || Report.names(prop.keys().notes().ignore(), Code.HIDDEN_PLAYER)) {
            return;
        }
        Bounds box = prop.bounds();
        // The player is smallest at the top, but a ramp may say otherwise.
        Bounds figure = look(box.top(), prop.level()).bounds();
        Bounds other = look(box.bottom(), prop.level()).bounds();
        Bounds least = figure.height() <= other.height() ? figure : other;
        if (least.width() > box.width() || least.height() > box.height()) {
            return;
        }
        shot.setCamera(0, 0);
        aimAt(box);
        prop.draw(cover, shot);
        Bounds feet = new Bounds(
                box.left() - least.left(),
                box.top() - least.top(),
                box.right() - least.right(),
                box.bottom() - least.bottom());
        search(
                feet,
                prop.level(),
                "/props/" + index,
                prop.id(),
                "Give it a footprint over that ground, or make it smaller.",
                (spot, probes) -> prop.hides(spot.x(), spot.y()) && isCovered(probes, spot.x(), spot.y()));
    }

    private void plane(PlacedPlane placed, String pointer, int level) {
        Plane plane = placed.source();
        boolean passes = plane.content() instanceof PlaneContent.Weather
                || !plane.drift().equals(Point.ZERO);
        double bottom = coversUpTo(placed, level);
        if (passes || bottom <= 0 || !plane.when().isAlways() || report.isDamaged(pointer) || lacksArt(plane)) {
            return;
        }

        search(
                new Bounds(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, bottom),
                level,
                pointer,
                plane.id(),
                "Block that ground, or cut the plane back.",
                new PlaneScreen(placed));
    }

    private boolean lacksArt(Plane plane) {
        return plane.content() instanceof PlaneContent.Image image
                && world.assets()
                        .sprites()
                        .get(image.picture().from(world.file()))
                        .isPlaceholder();
    }

    /** A plane is drawn over a player on a level whose feet are above this y. */
    private double coversUpTo(PlacedPlane plane, int level) {
        if (plane.level() <= level) {
            return plane.source().front() && (plane.level() < 0 || plane.level() == level) ? Double.MAX_VALUE : 0;
        }
        Level above = scene.allLevels().get(plane.level());
        Double baseline = above.baseline();
        return !above.alwaysVisible() ? 0 : baseline == null ? Double.MAX_VALUE : baseline;
    }

    private boolean isCovered(Probes probes, double feetX, double feetY) {
        int bare = probes.findBare(cover, feetX, feetY, lastBare);
        lastBare = Math.max(0, bare);
        return bare < 0;
    }

    private void aimAt(Bounds window) {
        cover.begin(
                (int) window.left() - 1, (int) window.top() - 1, (int) window.width() + 3, (int) window.height() + 3);
    }

    private void search(Bounds near, int level, String pointer, String id, String remedy, Screen screen) {
        Bounds walked = extents.get(level);
        if (walked == null || !walked.overlaps(near)) {
            return;
        }
        Bounds feet = new Bounds(
                Math.max(near.left(), walked.left()),
                Math.max(near.top(), walked.top()),
                Math.min(near.right(), walked.right()),
                Math.min(near.bottom(), walked.bottom()));
        double stepX = Math.max(STEP, Math.ceil(feet.width() / MOST_STEPS));
        double stepY = Math.max(STEP, Math.ceil(feet.height() / MOST_STEPS));
        int found = 0;
        for (double y = Math.floor(feet.bottom()); y >= feet.top(); y -= stepY) {
            Probes probes = look(y, level);
            if (!screen.mayHideRow(new Spot(feet.left(), y, level), probes)) {
                continue;
            }
            for (double x = Math.ceil(feet.left()); x <= feet.right(); x += stepX) {
                Spot spot = new Spot(x, y, level);
                if (!screen.hides(spot, probes)) {
                    continue;
                }
                if (found == 0 && !report.wants(Code.HIDDEN_PLAYER, pointer)) {
                    return;
                }
                if (reach.roughlyReaches(spot) && ++found == ENOUGH) {
                    String message = "The player can walk to " + Report.place(spot.point())
                            + ", and is wholly hidden there behind " + Words.quote(id) + ". " + remedy;
                    report.add(Code.HIDDEN_PLAYER, pointer, message);
                    return;
                }
            }
        }
    }

    /** The player as it looks at a height. Sizes within 2 % of each other share a look. */
    private Probes look(double y, int level) {
        double depth = y + scene.allLevels().get(level).elevation();
        Ramp ramp = scene.ramp();
        long size = ramp == null ? 0 : Math.round(50 * Math.log(ramp.scaleAt(depth)));
        return looks.computeIfAbsent(size * (scene.bands().size() + 1) + Band.indexAt(scene.bands(), depth), unused -> {
            player.placeAt(new Spot(0, y, level));
            return project.probesOf(player);
        });
    }

    /** A plane moves with the camera, which follows the player. */
    private final class PlaneScreen implements Screen {
        private final PlacedPlane plane;

        PlaneScreen(PlacedPlane plane) {
            this.plane = plane;
        }

        @Override
        public boolean mayHideRow(Spot feet, Probes probes) {
            follow(feet);
            double y = shot.viewY(feet.y());
            return plane.maySpan(
                    shot, y + probes.bounds().top(), y + probes.bounds().bottom());
        }

        @Override
        public boolean hides(Spot feet, Probes probes) {
            follow(feet);
            double x = shot.viewX(feet.x());
            double y = shot.viewY(feet.y());
            Bounds figure = probes.bounds();
            aimAt(new Bounds(x + figure.left(), y + figure.top(), x + figure.right(), y + figure.bottom()));
            plane.draw(cover, shot, id -> false);
            return isCovered(probes, x, y);
        }

        private void follow(Spot feet) {
            player.placeAt(feet);
            world.snapCamera();
            world.aim(shot, 1);
        }
    }
}

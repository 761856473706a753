package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds reachable ground where props and planes hide all of the player. Each is searched where it covers the player's lowest point. */
final class HidingChecks {
    /** Pixels between the places that are tried. It grows with the area, but only to half the player's size. */
    private static final int STEP = 8;

    private static final int USUAL_STEPS = 96;

    /** A plane may lie over all of the largest scene. Past this many places under it, they are spread more thinly. */
    private static final double MOST_PLACES = 1_000_000;

    /** Fewer hidden places than this are a blink while walking past, and nowhere to get lost. */
    private static final int ENOUGH = 4;

    private static final int MOST_NAMED = 3;

    private final Reachability reach;
    private final Scene scene;
    private final World world;
    private final Walker player;
    private final CheckContext project;
    private final CheckReport report;
    private final Map<Long, ActorSamples> looks = new HashMap<>();
    private final List<@Nullable Bounds> extents = new ArrayList<>();
    private final Map<String, PlacedPlane> planes = new LinkedHashMap<>();
    private final PlayerCover cover;
    private final DrawList alone = new DrawList();

    /** The ids that a warning has named, and those that hide the player together with them. */
    private final Set<String> named = new HashSet<>();

    /** A prop or a plane that may hide the player. */
    private interface Occluder {
        /** False where it plainly does not hide the player at a spot of the row that was last asked about. */
        boolean mayHide(Spot feet, ActorSamples samples);

        /** False where it plainly hides nobody at this height, wherever they are across the scene. */
        boolean mayHideRow(Spot feet, ActorSamples samples);
    }

    private HidingChecks(Reachability reach, Walker player, CheckContext project, CheckReport report) {
        this.project = project;
        this.reach = reach;
        this.scene = reach.scene();
        this.world = reach.world();
        this.player = player;
        this.report = report;
        for (int level = 0; level < scene.allLevels().size(); level++) {
            extents.add(reach.playerGround().extent(level));
        }
        for (int i = 0; i < world.planes().size(); i++) {
            PlacedPlane plane = world.planes().get(i);
            boolean isOverAny = plane.source().front() || plane.level() > 0;
            if (isOverAny
                    && !plane.isSeenThrough()
                    && PlayerCover.isLasting(plane, world)
                    && report.wants(ProblemCode.HIDDEN_PLAYER, "/planes/" + i)
                    && !report.isDamaged("/planes/" + i)) {
                planes.put("/planes/" + i, plane);
            }
        }
        cover = new PlayerCover(world, player, List.copyOf(planes.values()), this::counts);
    }

    static void check(Reachability reach, CheckContext project, CheckReport report) {
        Walker player = reach.world().player();
        if (player == null || !report.wants(ProblemCode.HIDDEN_PLAYER, "") || !hasArt(player, reach.world())) {
            return;
        }
        HidingChecks checks = new HidingChecks(reach, player, project, report);
        for (int i = 0; i < reach.props().size(); i++) {
            checks.prop(reach.props().get(i), i);
        }
        checks.planes.forEach(checks::plane);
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

    private boolean counts(PlacedProp prop) {
        return prop.keys().plane() == null
                && !Boolean.FALSE.equals(prop.keys().visible())
                && reach.isFixture(prop)
                && !prop.isSeenThrough()
                && !CheckReport.names(prop.keys().notes().ignore(), ProblemCode.HIDDEN_PLAYER);
    }

    private void prop(PlacedProp prop, int index) {
        Bounds walked = extents.get(prop.level());
        if (walked == null || report.isFull(ProblemCode.HIDDEN_PLAYER) || !counts(prop)) {
            return;
        }
        Bounds box = prop.bounds();
        ActorSamples far = look(box.top(), prop.level());
        ActorSamples near = look(box.bottom(), prop.level());
        Bounds toes = Bounds.of(List.of(far.toe(), near.toe()));
        Bounds feet = new Bounds(
                box.left() - toes.right(),
                box.top() - toes.bottom(),
                box.right() - toes.left(),
                box.bottom() - toes.top());
        Bounds figure = far.bounds().union(near.bounds());
        List<PlacedProp> tall = cover.tallProps(
                feet, figure, -Math.max(far.head().y(), near.head().y()), prop.level());
        if (planes.isEmpty() && tall.isEmpty()) {
            return;
        }
        // A blur is worked out for the whole window, and a prop may be far larger than the ground.
        Bounds trodden = walked.widened(
                Math.max(figure.width(), figure.height()) + figure.centre().distanceTo(Point.ZERO));
        if (!trodden.overlaps(box)) {
            return;
        }
        Bounds window = overlapOf(box, trodden);
        alone.begin(
                (int) window.left() - 1, (int) window.top() - 1, (int) window.width() + 3, (int) window.height() + 3);
        prop.draw(alone, new FrameContext());
        Occluder occluder = new Occluder() {
            private final List<PlacedProp> overHead = new ArrayList<>();
            private boolean isUnderPlane;

            @Override
            public boolean mayHide(Spot spot, ActorSamples samples) {
                return (isUnderPlane
                                || anySpans(overHead, spot.x() + samples.head().x()))
                        && prop.hides(spot.x(), spot.y())
                        && samples.isToeCovered(alone, spot.x(), spot.y());
            }

            @Override
            public boolean mayHideRow(Spot spot, ActorSamples samples) {
                double head = spot.y() + samples.head().y();
                overHead.clear();
                for (PlacedProp other : tall) {
                    if (other.bounds().top() - 1 <= head
                            && (other.slope() != null || other.hides(spot.x(), spot.y()))) {
                        overHead.add(other);
                    }
                }
                isUnderPlane = cover.mayAnyCover(spot, samples.bounds().top());
                return isUnderPlane || !overHead.isEmpty();
            }
        };
        String remedy = "Give it a footprint over that ground, or make it smaller.";
        search(feet, prop.level(), "/props/" + index, prop.id(), remedy, occluder);
    }

    private static boolean anySpans(List<PlacedProp> props, double x) {
        for (int i = 0; i < props.size(); i++) {
            Bounds box = props.get(i).bounds();
            if (box.left() - 1 <= x && x <= box.right() + 1) {
                return true;
            }
        }
        return false;
    }

    private void plane(String pointer, PlacedPlane plane) {
        Occluder occluder = new Occluder() {
            @Override
            public boolean mayHide(Spot feet, ActorSamples samples) {
                return cover.coversToe(plane, feet, samples);
            }

            @Override
            public boolean mayHideRow(Spot feet, ActorSamples samples) {
                return cover.mayCover(plane, feet, samples.toe().y());
            }
        };
        for (int level = 0; level < extents.size(); level++) {
            double bottom = cover.coversUpTo(plane, level);
            if (bottom > 0) {
                Bounds under = new Bounds(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, bottom);
                search(
                        under,
                        level,
                        pointer,
                        plane.source().id(),
                        "Block that ground, or cut the plane back.",
                        occluder);
            }
        }
    }

    private void search(Bounds near, int level, String pointer, String id, String remedy, Occluder occluder) {
        Bounds walked = extents.get(level);
        if (walked == null || !walked.overlaps(near)) {
            return;
        }
        Bounds feet = overlapOf(near, walked);
        Bounds figure = look(feet.centre().y(), level).bounds();
        double stepX = stepAlong(feet.width(), figure.width());
        double stepY = stepAlong(feet.height(), figure.height());
        if (feet.width() / stepX * feet.height() / stepY > MOST_PLACES) {
            long rows = DoubleStream.iterate(Math.floor(feet.bottom()), y -> y >= feet.top(), y -> y - stepY)
                    .filter(y -> occluder.mayHideRow(new Spot(feet.left(), y, level), look(y, level)))
                    .count();
            stepX = Math.max(stepX, Math.ceil(feet.width() * rows / MOST_PLACES));
        }
        Predicate<Spot> isReached = reach::reachesSample;
        int found = 0;
        for (double y = Math.floor(feet.bottom()); y >= feet.top(); y -= stepY) {
            ActorSamples samples = look(y, level);
            if (!occluder.mayHideRow(new Spot(feet.left(), y, level), samples)) {
                continue;
            }
            for (double x = Math.ceil(feet.left()); x <= feet.right(); x += stepX) {
                Spot spot = new Spot(x, y, level);
                Set<String> hiders =
                        occluder.mayHide(spot, samples) ? cover.hiders(spot, samples, isReached) : Set.of();
                if (hiders.isEmpty()) {
                    continue;
                }
                // A row of planks is one fault, and not one for each plank.
                if (hiders.size() > 1 && hiders.stream().anyMatch(named::contains)) {
                    named.addAll(hiders);
                    return;
                }
                if (++found >= ENOUGH && !cover.showsThrough(spot, samples)) {
                    String all = Stream.concat(Stream.of(id), hiders.stream())
                            .distinct()
                            .limit(MOST_NAMED)
                            .map(Words::quote)
                            .collect(Collectors.joining(" and "));
                    named.addAll(hiders);
                    String message = "The player can walk to " + CheckReport.place(spot.point())
                            + ", and is wholly hidden there behind " + all + ". " + remedy;
                    report.add(ProblemCode.HIDDEN_PLAYER, pointer, message);
                    return;
                }
            }
        }
    }

    private static double stepAlong(double length, double player) {
        return Math.max(STEP, Math.ceil(Math.min(length / USUAL_STEPS, player / 2)));
    }

    private static Bounds overlapOf(Bounds one, Bounds other) {
        return new Bounds(
                Math.max(one.left(), other.left()),
                Math.max(one.top(), other.top()),
                Math.min(one.right(), other.right()),
                Math.min(one.bottom(), other.bottom()));
    }

    /** The player as it looks at a height. Sizes within 2 % of each other share a look. */
    private ActorSamples look(double y, int level) {
        double depth = y + scene.allLevels().get(level).elevation();
        Ramp ramp = scene.ramp();
        long size = ramp == null ? 0 : Math.round(50 * Math.log(ramp.scaleAt(depth)));
        return looks.computeIfAbsent(size * (scene.bands().size() + 1) + Band.indexAt(scene.bands(), depth), unused -> {
            player.placeAt(new Spot(0, y, level));
            return project.samplesOf(player);
        });
    }
}

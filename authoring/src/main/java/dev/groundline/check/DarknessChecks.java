package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.light.PlacedLight;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds reachable ground where the player is too dark to see. Every light that could shine along with a mood is taken
 * to, so what is dark here is dark in every playthrough.
 */
final class DarknessChecks {
    /** Under this much light, where 1 is the art as it was painted, the brightest of a thing's colours is near black. */
    private static final double DARK = 0.12;

    /** Pixels between the places that are tried. */
    private static final int STEP = 16;

    /** Among no more places than this, each is tried with no look at the ground under them all. */
    private static final int FEW_PLACES = 64;

    /** Fewer dark places than this are a corner, and nowhere to get lost. */
    private static final int ENOUGH = 8;

    private final Reachability reach;
    private final Scene scene;
    private final List<PlacedLight> lights;
    private final Walker player;

    private DarknessChecks(Reachability reach, List<PlacedLight> lights, Walker player) {
        this.reach = reach;
        this.scene = reach.scene();
        this.lights = lights;
        this.player = player;
    }

    /** {@code lights} are placed as for {@link LightChecks#check}. */
    static void check(Reachability reach, List<PlacedLight> lights, CheckContext project, CheckReport report) {
        Scene scene = reach.scene();
        Walker player = reach.world().player();
        if (player == null
                || player.source().unlit()
                || scene.moods().isEmpty()
                || report.hasErrorIn("/lights")
                || report.hasErrorIn("/moods")) {
            return;
        }
        Stream<PlacedLight> brought = project.storyAround(report.file()).lightsBroughtTo(report.file()).stream()
                .filter(light -> scene.lights().stream().noneMatch(own -> Objects.equals(own.on(), light.on())))
                .map(light ->
                        new PlacedLight(reach.world(), light.withOn(player.id()).withLevel(null)));
        DarknessChecks checks = new DarknessChecks(
                reach, Stream.concat(lights.stream(), brought).toList(), player);
        for (int i = 0; i < scene.moods().size(); i++) {
            Spot spot = report.wants(ProblemCode.DARK_GROUND, "/moods/" + i) ? checks.darkPlace(i) : null;
            if (spot != null) {

                String message =
                        "In the mood " + Words.quote(scene.moods().get(i).id()) + " the player can walk to "
                                + CheckReport.place(spot, scene)
                                + ", and is too dark to see there. Brighten \"ambient\", put a light there or on the player, or block that ground.";
                report.add(ProblemCode.DARK_GROUND, "/moods/" + i, message);
            }
        }
    }

    private @Nullable Spot darkPlace(int index) {
        Mood mood = scene.moods().get(index);
        double everywhere = LightChecks.brightness(mood.ambient());
        if (everywhere >= DARK || !reach.mayHold(mood.when()) || !mayShow(index, Condition.ALWAYS)) {
            return null;
        }
        List<PlacedLight> fixed = new ArrayList<>();
        for (PlacedLight placed : lights) {
            Light light = placed.source();
            if (!reach.mayHold(light.when()) || !mayShow(index, light.when())) {
                continue;
            }
            if (player.id().equals(light.on()) || LightChecks.isCarried(light, scene)) {
                everywhere += shine(placed, placed.spot().point());
            } else {
                // One that another actor holds is where that actor starts.
                fixed.add(scene.findActor(light.on()).isPresent() ? new PlacedLight(reach.world(), light) : placed);
            }
        }
        List<Spot> dark = new ArrayList<>();
        for (int level = 0; level < scene.allLevels().size(); level++) {
            Bounds ground = reach.playerGround().extent(level);
            if (ground != null) {
                int left = (int) Math.floor(ground.left() / STEP);
                int top = (int) Math.floor(ground.top() / STEP);
                Region squares = new Region(
                        left,
                        top,
                        (int) Math.ceil(ground.right() / STEP) - left,
                        (int) Math.ceil(ground.bottom() / STEP) - top);
                search(squares, level, fixed, DARK - everywhere, dark);
            }
        }
        ToDoubleFunction<Spot> light = spot -> fixed.stream()
                .filter(each -> each.spot().level() == spot.level())
                .mapToDouble(each -> shine(each, spot.point()))
                .sum();
        return dark.size() < ENOUGH ? null : Collections.min(dark, Comparator.comparingDouble(light));
    }

    /**
     * Adds the middles of squares that the player can reach, and where the fixed lights give less than it lacks. Only
     * a block of squares that may have one is looked into, so the cost follows the edges of the light.
     */
    private void search(Region squares, int level, List<PlacedLight> fixed, double lacking, List<Spot> dark) {
        Bounds middles = new Bounds(
                (squares.x() + 0.5) * STEP,
                (squares.y() + 0.5) * STEP,
                (squares.right() - 0.5) * STEP,
                (squares.bottom() - 0.5) * STEP);
        List<PlacedLight> near =
                fixed.stream().filter(light -> mayShine(light, middles, level)).toList();
        long count = (long) squares.width() * squares.height();
        if (dark.size() >= ENOUGH
                || near.stream()
                                .mapToDouble(light -> leastShine(light, middles))
                                .sum()
                        >= lacking
                || (count > FEW_PLACES && !reach.mayEnter(level, middles.widened(1)))) {
            return;
        }
        if (count > 1) {
            int width = squares.width() > squares.height() ? squares.width() / 2 : 0;
            int height = width == 0 ? squares.height() / 2 : 0;
            Region rest = new Region(
                    squares.x() + width, squares.y() + height, squares.width() - width, squares.height() - height);
            Region first = new Region(
                    squares.x(),
                    squares.y(),
                    width == 0 ? squares.width() : width,
                    width == 0 ? height : squares.height());
            search(first, level, near, lacking, dark);
            search(rest, level, near, lacking, dark);
        } else if (reach.reachesSample(new Spot(middles.centre(), level))) {
            dark.add(new Spot(middles.centre(), level));
        }
    }

    /** Whether a mood can show while a condition holds. */
    private boolean mayShow(int index, Condition also) {
        List<Mood> moods = new ArrayList<>(scene.moods());
        Mood mood = moods.get(index);
        moods.set(index, mood.withWhen(mood.when().and(also)));
        return MoodFlags.showing(moods, index, Set.of()).isPresent();
    }

    private boolean mayShine(PlacedLight light, Bounds box, int level) {
        Bounds lit = Bounds.of(List.of(light.spot().point()))
                .widened(light.source().radius() * Math.max(1, scene.foreshortening()));
        return light.spot().level() == level && lit.overlaps(box);
    }

    /** A light is weakest at one of a box's corners. */
    private double leastShine(PlacedLight light, Bounds box) {
        return box.corners().stream()
                .mapToDouble(corner -> shine(light, corner))
                .min()
                .orElseThrow();
    }

    /** What a light adds to the middle of the player. */
    private double shine(PlacedLight light, Point feet) {
        return light.source().intensity()
                * LightChecks.brightness(light.source().color())
                * light.shareAt(feet.x(), feet.y(), player.bounds().height() / 2);
    }
}

package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.light.PlacedLight;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Scene;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds reachable ground where the player is too dark to see. Every light that could shine along with a mood is taken
 * to, so what is dark here is dark in every playthrough.
 */
final class DarknessChecks {
    /** Under this much light, where 1 is the art as it was painted, the brightest of a thing's colours is near black. */
    private static final double DARK = 0.12;

    /** Pixels between the places that are tried, unless that would make more than {@link #MOST_STEPS} a side. */
    private static final int STEP = 16;

    private static final int MOST_STEPS = 64;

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
                String level = scene.levels().size() < 2
                        ? ""
                        : " on " + Words.quote(scene.levels().get(spot.level()).id());
                String message =
                        "In the mood " + Words.quote(scene.moods().get(i).id()) + " the player can walk to "
                                + CheckReport.place(spot.point()) + level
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
                everywhere += shine(placed, placed.spot());
            } else {
                // One that another actor holds is where that actor starts.
                fixed.add(scene.findActor(light.on()).isPresent() ? new PlacedLight(reach.world(), light) : placed);
            }
        }
        double lacking = DARK - everywhere;
        List<Spot> dark = places().filter(spot -> shine(fixed, spot) < lacking && reach.roughlyReaches(spot))
                .limit(ENOUGH)
                .toList();
        return dark.size() < ENOUGH ? null : dark.get(0);
    }

    /** Whether a mood can show while a condition holds. */
    private boolean mayShow(int index, Condition also) {
        List<Mood> moods = new ArrayList<>(scene.moods());
        Mood mood = moods.get(index);
        moods.set(index, mood.withWhen(mood.when().and(also)));
        return MoodFlags.showing(moods, index, Set.of()).isPresent();
    }

    /** A grid over each level's ground. */
    private Stream<Spot> places() {
        List<Spot> places = new ArrayList<>();
        for (int level = 0; level < scene.allLevels().size(); level++) {
            Bounds ground = reach.playerGround().extent(level);
            if (ground != null) {
                double across = Math.max(STEP, Math.ceil(ground.width() / MOST_STEPS));
                double down = Math.max(STEP, Math.ceil(ground.height() / MOST_STEPS));
                for (double y = Math.ceil(ground.top() + down / 2); y < ground.bottom(); y += down) {
                    for (double x = Math.ceil(ground.left() + across / 2); x < ground.right(); x += across) {
                        places.add(new Spot(x, y, level));
                    }
                }
            }
        }
        return places.stream();
    }

    private double shine(List<PlacedLight> fixed, Spot feet) {
        return fixed.stream()
                .filter(light -> light.spot().level() == feet.level())
                .mapToDouble(light -> shine(light, feet))
                .sum();
    }

    /** What a light adds to the middle of the player. */
    private double shine(PlacedLight light, Spot feet) {
        return light.source().intensity()
                * LightChecks.brightness(light.source().color())
                * light.shareAt(feet.x(), feet.y(), player.bounds().height() / 2);
    }
}

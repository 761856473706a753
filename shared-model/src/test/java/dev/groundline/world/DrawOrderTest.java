package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.frame.DrawList;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.sorting.DepthSortable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawOrderTest {
    private static final String FENCE =
            "{'id': 'fence', 'image': '300x200.png', 'at': [100, 200], 'baseline': [[0, 100], [300, 200]]}";

    private final Studio studio = new Studio();

    @Property(tries = 60, seed = "2")
    void orderEqualsAPlainSortAndTheViewShowsPartOfIt(@ForAll long seed) {
        Random random = new Random(seed);
        record Entry(String id, double line, int rank) {}
        List<Entry> entries = new ArrayList<>();
        List<Prop> props = new ArrayList<>();
        List<Actor> actors = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            Point at = new Point(random.nextInt(3000) - 100, 10 * random.nextInt(120));
            if (random.nextInt(5) == 0) {
                actors.add(Actor.of("a" + i, "hero.character.json", at));
                entries.add(new Entry("a" + i, at.y(), 1));
                continue;
            }
            int height = 10 * (1 + random.nextInt(4) * 20);
            Baseline.Flat baseline = random.nextBoolean() ? null : new Baseline.Flat(10 * random.nextInt(5));
            boolean visible = random.nextInt(8) > 0;
            props.add(Prop.of("p" + i, "30x" + height + ".png", at)
                    .withBaseline(baseline)
                    .withVisible(visible));
            if (visible) {
                entries.add(new Entry("p" + i, at.y() + (baseline == null ? height : baseline.y()), 0));
            }
        }
        World world = studio.world(
                Scene.DEFAULT.withSize(new Size(3000, 1200)).withProps(props).withActors(actors));
        List<String> expected = entries.stream()
                .sorted(Comparator.comparingDouble(Entry::line).thenComparingInt(Entry::rank))
                .map(Entry::id)
                .toList();
        assertThat(world.order()).isEqualTo(expected);

        world.camera().holdAt(random.nextInt(2200), random.nextInt(600));
        Bounds view = new Bounds(
                world.camera().x(),
                world.camera().y(),
                world.camera().x() + 800,
                world.camera().y() + 600);
        assertThat(drawnIds(world))
                .isEqualTo(expected.stream()
                        .filter(id -> boundsOf(world, id).overlaps(view))
                        .toList());
    }

    @Test
    void fractionalGroundLinesKeepTheirOrder() {
        World world = studio.world(
                """
                'props': [{'id': 'c', 'image': '9x9.png', 'baseline': 1.2}, {'id': 'b', 'image': '9x9.png', 'baseline': 0.6},
                          {'id': 'a', 'image': '9x9.png', 'baseline': 0}]""");
        assertThat(world.order()).containsExactly("a", "b", "c");
    }

    @Test
    void propsOnOneLineNeverSwapWhileAnActorPasses() {
        World world = studio.world(Studio.hero(50, 10)
                + ", 'props': [{'id': 'z', 'image': '60x60.png'}, {'id': 'a', 'image': '60x60.png', 'at': [20, 0]}]");
        world.player().walkTo(new Spot(50, 120, 0));
        for (int tick = 0; tick < 60; tick++) {
            world.tick();
            assertThat(world.order()).containsSubsequence("z", "a");
        }
        world.reloadAssets();
        assertThat(world.order()).containsExactly("z", "a", "hero");
    }

    @ParameterizedTest
    @CsvSource({"130, 330, fence, hero", "370, 370, hero, fence", "250, 350, fence, hero", "250, 349.9, hero, fence"})
    void aSlopedBaselineIsReadAtTheFeet(double x, double y, String back, String front) {
        assertThat(studio.world(Studio.hero(x, y) + ", 'props': [" + FENCE + "]")
                        .order())
                .containsExactly(back, front);
    }

    @Test
    void aSlopeOrdersOnlyWhatOverlapsIt() {
        World world = studio.world(
                """
                'actors': [{'id': 'front', 'character': 'hero.character.json', 'at': [130, 330]},
                           {'id': 'behind', 'character': 'hero.character.json', 'at': [370, 370]},
                           {'id': 'away', 'character': 'hero.character.json', 'at': [700, 360]}],
                'props': ["""
                        + FENCE + "]");
        assertThat(world.order()).containsExactly("away", "behind", "fence", "front");
    }

    @Test
    void anotherPropMeetsASlopeAtTheMiddleOfTheirSharedWidth() {
        // They share x from 360 to 400, and the fence is at 393.3 in the middle of that.
        String crate = ", {'id': 'crate', 'image': '200x50.png', 'at': [360, 300], 'baseline': ";
        assertThat(studio.world("'props': [" + FENCE + crate + "93}]").order()).containsExactly("crate", "fence");
        assertThat(studio.world("'props': [" + FENCE + crate + "94}]").order()).containsExactly("fence", "crate");
    }

    @Property(tries = 60, seed = "3")
    void slopesGiveEachOverlappingPairOneOrderFromEveryCamera(@ForAll long seed) {
        Random random = new Random(seed);
        List<Prop> props = new ArrayList<>();
        for (int i = 0; i < 70; i++) {
            Prop prop = Prop.of(
                    "p" + i,
                    random.nextBoolean() ? "200x120.png" : "50x90.png",
                    new Point(random.nextInt(1200), random.nextInt(400)));
            List<Point> corners = List.of(new Point(0, random.nextInt(120)), new Point(200, random.nextInt(120)));
            props.add(random.nextInt(3) == 0 ? prop.withBaseline(new Baseline.Sloped(corners)) : prop);
        }
        World world = studio.world(Scene.DEFAULT
                .withView(new Size(200, 150))
                .withSize(new Size(1400, 600))
                .withProps(props));
        List<String> whole = world.order();
        List<List<DepthSortable>> broken = world.levels().layer(0).brokenPairs();
        forEachOverlappingPair(
                world, whole, (back, front) -> assertThat(back.isBehind(front) || broken.contains(List.of(front, back)))
                        .isTrue());
        for (int camera = 0; camera < 10; camera++) {
            world.camera().holdAt(random.nextInt(1200), random.nextInt(450));
            forEachOverlappingPair(world, drawnIds(world), (back, front) -> assertThat(whole.indexOf(back.id()))
                    .isLessThan(whole.indexOf(front.id())));
        }
    }

    @Test
    void aCycleIsReported() {
        World world = studio.world(
                "'props': [" + FENCE
                        + """
                , {'id': 'a', 'image': '150x50.png', 'at': [60, 280]}, {'id': 'b', 'image': '300x70.png', 'at': [200, 280]}]""");
        assertThat(world.levels().layer(0).brokenPairs()).hasSize(1);
        assertThat(world.order()).containsSubsequence("a", "b");
    }

    @Test
    void aGuestIsMarkedInItsTurn() {
        World world =
                studio.world("'props': [{'id': 'far', 'image': '60x60.png'}, {'id': 'near', 'image': '60x90.png'}]");
        ExternalSprite external = world.addExternalSprite("ghost");
        external.place(0, 30, 70, 20, 20);
        assertThat(drawnIds(world)).containsExactly("far", "ghost", "near");
        external.remove();
        assertThat(drawnIds(world)).containsExactly("far", "near");
    }

    private static void forEachOverlappingPair(
            World world, List<String> order, BiConsumer<DepthSortable, DepthSortable> check) {
        for (int i = 0; i < order.size(); i++) {
            for (String later : order.subList(i + 1, order.size())) {
                if (boundsOf(world, order.get(i)).overlaps(boundsOf(world, later))) {
                    check.accept(world.prop(order.get(i)), world.prop(later));
                }
            }
        }
    }

    private static Bounds boundsOf(World world, String id) {
        return world.prop(id) != null
                ? world.prop(id).bounds()
                : world.actor(id).bounds();
    }

    private static List<String> drawnIds(World world) {
        DrawList list = Studio.frame(world);
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.get(i).owner)
                .filter(Objects::nonNull)
                .toList();
    }
}

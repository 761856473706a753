package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.frame.DrawList;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.Size;
import dev.groundline.scene.WalkArea;
import dev.groundline.tiles.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EditingTest {
    private final Studio studio = new Studio();

    @Property(tries = 25, seed = "8")
    void anEditedWorldEqualsAFreshOne(@ForAll long seed) {
        Random random = new Random(seed);
        World world = studio.world(
                """
                'tileset': {'size': [40, 40], 'kinds': {'.': {'color': '#ffffff', 'walk': true}, 'T': {'image': '40x70.png'}}},
                'planes': [{'id': 'group', 'type': 'group', 'parallax': 0.5}], 'levels': [{'id': 'a'}, {'id': 'b'}],"""
                        + Studio.hero(5, 5));
        for (int edit = 0; edit < 40; edit++) {
            Scene scene = edited(world.scene(), random, "p" + edit);
            world.update(scene);
            World fresh = studio.world(scene);
            assertThat(world.order()).isEqualTo(fresh.order());
            assertThat(described(Studio.frame(world))).isEqualTo(described(Studio.frame(fresh)));
            Spot from = new Spot(5, 5, 0);
            Spot to = new Spot(random.nextInt(400), random.nextInt(400), 0);
            assertThat(world.ground(0).route(from, to).length())
                    .isCloseTo(fresh.ground(0).route(from, to).length(), within(1e-3));
        }
    }

    @Test
    void anEditKeepsThePropsThatItDidNotTouch() {
        List<Prop> props = IntStream.range(0, 1000)
                .mapToObj(i -> Prop.of("p" + i, "9x9.png", new Point(i, 0)))
                .toList();
        World world = studio.world(Scene.DEFAULT.withProps(props));
        PlacedProp untouched = world.prop("p700");
        world.update(world.scene()
                .withProps(SharedList.copyOf(world.scene().props())
                        .with(3, props.get(3).withAt(new Point(5, 5)))));
        world.update(world.scene().withProps(world.scene().props().subList(1, 1000)));
        assertThat(world.prop("p700")).isSameAs(untouched);
        assertThat(world.prop("p3").bounds().top()).isEqualTo(5);
        assertThat(world.prop("p0")).isNull();
    }

    @Test
    void aNewLevelKeepsTheTilesOfTheOthers() {
        World world = studio.world(
                "'tileset': {'size': [40, 40], 'kinds': {'T': {'image': '40x70.png'}}}, 'levels': [{'id': 'a', 'tiles': ['T']}]");
        TileMap before = world.tiles().map(0);
        Level ground = world.scene().levels().get(0);

        world.update(world.scene().withLevels(List.of(Level.DEFAULT.withId("cellar"), ground)));
        assertThat(world.tiles().map(1)).isSameAs(before);
        assertThat(world.tiles().at(0, 5, 5)).isNull();

        world.reloadAssets();
        assertThat(world.tiles().at(1, 5, 5)).isNotNull().isNotSameAs(before.at(0, 0));
    }

    @Test
    void aSpawnedActorLastsThroughEditsAndIsNeverThePlayer() {
        World world = studio.world(Scene.DEFAULT);
        world.spawn(Actor.of("stand-in", "hero.character.json", new Point(50, 50)));
        world.update(world.scene().withSize(new Size(900, 900)));
        assertThat(world.order()).containsExactly("stand-in");
        assertThat(world.player()).isNull();
        world.despawn("stand-in");
        assertThat(world.order()).isEmpty();
    }

    private static Scene edited(Scene scene, Random random, String id) {
        List<Prop> props = new ArrayList<>(scene.props());
        Point place = new Point(20 + random.nextInt(300), 20 + 10 * random.nextInt(30));
        int index = props.isEmpty() ? 0 : random.nextInt(props.size());
        List<Point> square = new Bounds(0, 0, 30, 30).corners();
        switch (props.isEmpty() ? 0 : random.nextInt(12)) {
            case 0, 1, 2 ->
                props.add(index, Prop.of(id, "30x30.png", place).withFootprint(random.nextBoolean() ? square : null));
            case 3 -> props.remove(index);
            case 4 -> props.set(index, props.get(index).withAt(place).withPlane(random.nextBoolean() ? "group" : null));
            case 5 -> Collections.shuffle(props, random);
            case 6 -> props.set(index, props.get(index).withLevel(random.nextBoolean() ? "a" : "b"));
            case 7 -> {
                return scene.withLevels(
                        List.of(scene.levels().get(1), scene.levels().get(0)));
            }
            case 8 -> {
                List<String> rows = Stream.generate(() -> random.nextBoolean() ? ".........." : "....T.....")
                        .limit(random.nextInt(11))
                        .toList();
                return scene.withLevels(List.of(
                        scene.levels().get(0).withTiles(rows), scene.levels().get(1)));
            }
            case 9 -> {
                return scene.withSize(new Size(400 + random.nextInt(200), 400));
            }
            case 10 -> {
                return scene.withTileOrigin(random.nextBoolean() ? null : new Point(random.nextInt(20), 0));
            }
            default -> {
                return scene.withWalk(List.of(WalkArea.DEFAULT
                        .withId(id)
                        .withBlocked(random.nextBoolean())
                        .withPoints(Bounds.of(List.of(Point.ZERO, place)).corners())));
            }
        }
        return scene.withProps(props);
    }

    private static List<String> described(DrawList list) {
        return IntStream.range(0, list.size())
                .mapToObj(list::get)
                .map(quad -> quad.owner + " " + quad.x + " " + quad.y)
                .toList();
    }
}

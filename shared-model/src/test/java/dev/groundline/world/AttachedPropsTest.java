package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.Problem;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AttachedPropsTest {
    /** The glow comes first in the file, so it is behind its lamp. The lamp's baseline is at 200. */
    private static final String LAMP =
            """
        'props': [{'id': 'glow', 'image': '30x30.png', 'parent': 'lamp', 'at': [-10, -10]},
                  {'id': 'lamp', 'image': '10x100.png', 'at': [100, 100], 'when': ['!gone']},
                  {'id': 'bush', 'image': '40x120.png', 'at': [90, 80]},
                  {'id': 'moth', 'image': '4x4.png', 'parent': 'glow', 'at': [2, 3], 'when': ['night']}],
        """;

    private final Studio studio = new Studio();

    private static Point corner(World world, String id) {
        Bounds box = Studio.drawn(world, id);
        return new Point(box.left(), box.top());
    }

    @Test
    void aFamilyIsPlacedSortedAndShownAsOne() {
        World world = studio.world(LAMP + Studio.hero(105, 150));
        world.flags().replaceWith(List.of("night"));
        assertThat(corner(world, "moth")).isEqualTo(new Point(92, 93));
        assertThat(world.order()).containsExactly("hero", "glow", "lamp", "moth", "bush");
        assertThat(world.prop("moth").lineAt(0)).isEqualTo(200);

        world.moveProp("lamp", new Point(100, 20));
        world.moveProp("moth", new Point(1, 1));
        assertThat(corner(world, "moth")).isEqualTo(new Point(91, 11));
        assertThat(world.order()).containsExactly("glow", "lamp", "moth", "hero", "bush");

        world.setPropVisible("glow", false);
        assertThat(world.order()).containsExactly("lamp", "hero", "bush");
        world.setPropVisible("glow", true);
        world.flags().replaceWith(List.of("night", "gone"));
        assertThat(world.order()).containsExactly("hero", "bush");
    }

    @Test
    void aFamilyIsCarriedToAnotherSceneAndPutDownThere() {
        World world = studio.world(LAMP + Studio.hero(300, 300));
        world.carry(world.prop("lamp"), world.player(), null);
        assertThat(world.order()).containsExactly("bush", "hero", "glow", "lamp");
        assertThat(corner(world, "glow")).isEqualTo(corner(world, "lamp").plus(-10, -10));

        studio.scene("cave", "'props': [{'id': 'lamp', 'image': '5x5.png'}], " + Studio.hero(200, 200));
        FilePath file = Studio.path("cave.scene.json");
        World cave = new World(
                file,
                studio.assets.documents().read(file, Scene.class).orThrow(),
                studio.assets,
                world.stateOnLeaving());
        assertThat(cave.order()).containsExactly("lamp", "hero", "glow", "lamp'");
        cave.drop("lamp", new Point(55, 150));
        assertThat(corner(cave, "glow")).isEqualTo(new Point(40, 40));

        assertThat(new World(Studio.SCENE, world.scene(), studio.assets, cave.stateOnLeaving()).order())
                .containsExactly("bush", "hero");
    }

    @Test
    void aChildThatIsPickedUpLeavesItsParent() {
        World world = studio.world(LAMP + Studio.hero(300, 300));
        world.carry(world.prop("glow"), world.player(), null);
        world.drop("glow", new Point(315, 330));
        world.moveProp("lamp", Point.ZERO);
        world.flags().replaceWith(List.of("night", "gone"));

        assertThat(corner(world, "moth")).isEqualTo(new Point(302, 303));
    }

    @Test
    void aChildRidesOnItsParentsPlane() {
        World world = studio.world(
                """
            'planes': [{'id': 'far', 'image': '50x50.png', 'at': [20, 30]}],
            'props': [{'id': 'a', 'image': '5x5.png', 'plane': 'far', 'at': [3, 3]},
                      {'id': 'b', 'image': '5x5.png', 'parent': 'a', 'at': [1, 2]}]""");

        assertThat(corner(world, "b")).isEqualTo(new Point(24, 35));
        assertThat(world.order()).isEmpty();
    }

    @Test
    void theRampScalesAFamilyAsOnePicture() {
        World world = studio.world(
                """
                'ramp': {'far': {'y': 200, 'scale': 0.5}, 'near': {'y': 400, 'scale': 1}},
                'props': [{'id': 'lamp', 'image': '20x100.png', 'at': [100, 100], 'scaleWithDepth': true},
                          {'id': 'glow', 'image': '40x40.png', 'parent': 'lamp', 'at': [-10, -20]}]""");

        assertThat(Studio.drawn(world, "glow")).isEqualTo(new Bounds(100, 140, 120, 160));
    }

    @Test
    void aCycleIsAnError() {
        studio.scene(
                "loop",
                "'props': [{'id': 'a', 'image': 'a', 'parent': 'b'}, {'id': 'b', 'image': 'b', 'parent': 'a'}]");

        assertThat(studio.assets
                        .documents()
                        .read(Studio.path("loop.scene.json"), Scene.class)
                        .problems())
                .extracting(Problem::code)
                .containsExactly("parent-cycle", "parent-cycle");
    }

    @Test
    void anEditedWorldIsAsOneOpenedAfresh() {
        Random random = new Random(1);
        List<Prop> props = new ArrayList<>();
        World world = studio.world(Scene.DEFAULT);
        for (int edit = 0; edit < 500; edit++) {
            String id = "p" + random.nextInt(8);
            props.removeIf(prop -> prop.id().equals(id));
            if (random.nextInt(6) > 0) {
                props.add(
                        random.nextInt(props.size() + 1),
                        Prop.of(id, "20x20.png", new Point(random.nextInt(9), random.nextInt(3)))
                                .withParent(random.nextInt(3) == 0 ? null : "p" + random.nextInt(8))
                                .withVisible(random.nextInt(9) > 0));
            }
            world.update(Scene.DEFAULT.withProps(List.copyOf(props)));

            World fresh = studio.world(world.scene());
            assertThat(world.order()).isEqualTo(fresh.order());
            for (Prop prop : props) {
                assertThat(world.prop(prop.id()).keys())
                        .isEqualTo(PlacedProp.of(prop, Studio.SCENE, world.scene(), studio.assets)
                                .keys());
            }
        }
    }
}

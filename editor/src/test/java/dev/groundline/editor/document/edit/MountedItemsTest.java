package dev.groundline.editor.document.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Emitter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shade;
import java.util.List;
import org.junit.jupiter.api.Test;

class MountedItemsTest {
    private static final FilePath FILE = new FilePath("/project/a.scene.json");
    private static final ItemRef POST = new ItemRef(ItemKind.PROP, "post");
    private static final List<Point> TRIANGLE = List.of(Point.ZERO, new Point(90, 0), new Point(0, 90));

    /** It has the name of the prop that it is on, as lights may. */
    private static final Light LAMP =
            Light.DEFAULT.withId("post").withOn("post").withAt(new Point(3, 4));

    private static final Light MOON =
            Light.DEFAULT.withId("moon").withAt(new Point(50, 60)).withLevel("roof");
    private static final Scene SCENE = Scene.DEFAULT
            .with()
            .levels(List.of(Level.MAIN, Level.DEFAULT.withId("roof")))
            .props(List.of(Prop.of("post", "post.png", new Point(200, 160))))
            .lights(List.of(LAMP, MOON))
            .emitters(List.of(Emitter.DEFAULT.withId("smoke").withOn("post")))
            .shades(List.of(Shade.DEFAULT.withId("shade").withPoints(TRIANGLE).withLevel("roof")))
            .mirrors(List.of(Mirror.DEFAULT.withId("pond").withPoints(TRIANGLE)))
            .build();

    @Test
    void whatIsOnAPropOrALevelIsDeletedWithIt() {
        Scene noPost = ItemDeletion.delete(SCENE, List.of(POST), prop -> prop);
        assertThat(noPost.lights()).containsExactly(MOON);
        assertThat(noPost.emitters()).isEmpty();

        Scene noRoof = ItemDeletion.delete(SCENE, List.of(new ItemRef(ItemKind.LEVEL, "roof")), prop -> prop);
        assertThat(noRoof)
                .isEqualTo(SCENE.with()
                        .levels(List.of(Level.MAIN))
                        .lights(List.of(LAMP))
                        .shades(List.of())
                        .build());
        assertThat(ItemDeletion.delete(SCENE, List.of(ItemRef.of(LAMP)), prop -> prop))
                .isEqualTo(SCENE.withLights(List.of(MOON)));
    }

    @Test
    void aLightThatMovesWithItsPropKeepsItsOffset() {
        Point step = new Point(10, 20);
        Scene moved = ItemMoves.by(
                SCENE, List.of(POST, ItemRef.of(LAMP), ItemRef.of(MOON), new ItemRef(ItemKind.MIRROR, "pond")), step);
        assertThat(moved.lights()).containsExactly(LAMP, MOON.withAt(new Point(60, 80)));
        assertThat(moved.mirrors().get(0).points().get(0)).isEqualTo(step);
        assertThat(ItemMoves.by(SCENE, List.of(ItemRef.of(LAMP)), step)
                        .lights()
                        .get(0)
                        .at())
                .isEqualTo(new Point(13, 24));
    }

    @Test
    void aCopyOfAPropBringsItsOwnLightAndSmoke() {
        Scene copied =
                ItemCopies.duplicate(SCENE, List.of(POST), new Point(16, 16)).scene();
        String copy = copied.props().get(1).id();
        assertThat(copied.lights().get(2).withId("post")).isEqualTo(LAMP.withOn(copy));
        assertThat(copied.emitters()).extracting(Emitter::on).containsExactly("post", copy);
    }

    @Test
    void aLightPastedWhereItsPropIsMissingStandsByItself() {
        Scene clipping = ItemCopies.clipping(SCENE, FILE, List.of(ItemRef.of(LAMP)));
        assertThat(ItemCopies.paste(Scene.DEFAULT, FILE, clipping, Point.ZERO)
                        .scene()
                        .lights())
                .containsExactly(LAMP.withOn(null).withAt(new Point(400, 300)));
        assertThat(ItemCopies.paste(SCENE, FILE, clipping, Point.ZERO)
                        .scene()
                        .lights()
                        .get(2)
                        .on())
                .isEqualTo("post");
    }
}

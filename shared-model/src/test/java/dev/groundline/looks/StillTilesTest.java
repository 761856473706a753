package dev.groundline.looks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.raster.BandPainter;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game bakes a plane's still riders into tiles, and must look as it would without. */
class StillTilesTest {
    private final Studio studio = new Studio().picture("leaf.png", leaf());
    private final Viewpoint playing = new Viewpoint().trim(true).bakeStills(true);
    private final DrawList list = new DrawList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'opacity': 0.5",
                "'sway': {'amount': 90, 'period': 0.5}",
                "'frames': [30, 60], 'fps': 20",
                "'sway': {'amount': 30}, 'blur': 2",
                "'blend': 'multiply'",
                "'unlit': true",
                "'when': ['on']"
            })
    void everyFrameLooksAsItsRidersWould(String someRiders) {
        World world = collage(900, someRiders, "'moods': [{'id': 'dusk', 'ambient': '#8090c0'}],");
        Composer game = new Composer(world);
        boolean baked = false;
        for (int frame = 0; frame < 24; frame++) {
            world.camera().holdAt(17 * frame, 0);
            world.flags().replaceWith(frame >= 12 ? List.of("on") : List.of());
            world.tick();
            game.compose(playing, list);
            baked |= !tiles().isEmpty();

            if (frame % 3 == 0) {
                assertThat(difference(list, Studio.frame(world)))
                        .as("frame %d", frame)
                        .isLessThanOrEqualTo(3);
            }
        }
        assertThat(baked).isTrue();
    }

    @Test
    void tilesAreBakedAFewAFrameUntilNoRiderIsLeft() {
        Composer game = new Composer(collage(900, "'opacity': 1", ""));
        game.compose(playing, list);
        assertThat(tiles()).isNotEmpty();
        assertThat(owners()).hasSizeGreaterThan(1);

        settle(game);

        assertThat(owners()).containsExactly("p");
    }

    @Test
    void aRiderThatComesCostsOnlyItsOwnTiles() {
        World world = collage(600, "'when': ['on']", "");
        Composer game = new Composer(world);
        settle(game);
        Set<Long> before = serials();

        world.flags().set("on");
        settle(game);

        assertThat(serials()).containsAnyElementsOf(before).isNotEqualTo(before);
    }

    @Test
    void aLongWalkUsesTheSameFewBitmapsAgain() {
        World world = collage(9000, "'opacity': 1", "");
        Composer game = new Composer(world);
        Set<Bitmap> all = new HashSet<>();
        for (int x = 0; x < 8000; x += 80) {
            world.camera().holdAt(x, 0);
            game.compose(playing, list);
            all.addAll(tiles());
        }

        assertThat(all).hasSizeBetween(3, 16);
    }

    @Test
    void aPictureOnItsOwnBakesNothing() {

        new Composer(collage(900, "'opacity': 1", "")).compose(new Viewpoint().trim(true), list);

        assertThat(tiles()).isEmpty();
    }

    private void settle(Composer game) {
        for (int frame = 0; frame < 12; frame++) {
            game.compose(playing, list);
        }
    }

    /** A rider for each 10 pixels of its width, of which every fortieth has more keys. */
    private World collage(int width, String someRiders, String keys) {
        Random random = new Random(5);
        String riders = IntStream.range(0, width / 10)
                .mapToObj(i ->
                        "{'id': 'r%d', 'plane': 'p', 'image': 'leaf.png', 'at': [%d, %d], 'scale': %s, 'rotation': %d%s}"
                                .formatted(
                                        i,
                                        random.nextInt(width),
                                        random.nextInt(200),
                                        0.7 + random.nextInt(20) / 10.0,
                                        i % 2 * random.nextInt(360),
                                        i % 40 == 39 ? ", " + someRiders : ""))
                .collect(Collectors.joining(", "));
        return studio.world(keys
                + "'view': [508, 254], 'size': [%d, 254], 'smooth': true, 'background': '#305070', ".formatted(width)
                + "'planes': [{'id': 'p', 'type': 'group', 'parallax': 0.9}], 'props': [" + riders + "]");
    }

    private List<Bitmap> tiles() {
        return Studio.quadsOf(list, "p").stream().map(quad -> quad.bitmap).toList();
    }

    private Set<Long> serials() {
        return tiles().stream().map(Bitmap::serial).collect(Collectors.toSet());
    }

    private Set<String> owners() {
        return IntStream.range(1, list.size()).mapToObj(i -> list.get(i).owner).collect(Collectors.toSet());
    }

    private static int difference(DrawList one, DrawList other) {
        int[] some = paint(one);
        int[] others = paint(other);
        int most = 0;
        for (int i = 0; i < 3 * some.length; i++) {
            most = Math.max(most, Math.abs((some[i / 3] >> (i % 3 * 8) & 255) - (others[i / 3] >> (i % 3 * 8) & 255)));
        }
        return most;
    }

    private static int[] paint(DrawList list) {
        int[] pixels = new int[list.width() * list.height()];
        new BandPainter().paint(list, pixels, list.top(), list.bottom());
        return pixels;
    }

    /** A solid disc with a soft edge. */
    private static Bitmap leaf() {
        int[] pixels = new int[60 * 60];
        Arrays.setAll(pixels, i -> {
            double inside = 29 - Math.hypot(i % 60 - 29.5, Math.floorDiv(i, 60) - 29.5);
            int alpha = (int) Math.max(0, Math.min(255, 80 * inside));
            return Bitmap.premultiply(alpha << 24 | (4 * (i % 60)) << 16 | 0x9000 | 4 * (i / 60));
        });
        return new Bitmap(60, 60, pixels);
    }
}

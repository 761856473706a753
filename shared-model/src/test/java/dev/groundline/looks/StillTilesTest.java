package dev.groundline.looks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.navigation.Spot;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.Point;
import dev.groundline.world.Studio;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game bakes still riders and props into tiles, and must look as it would without. */
class StillTilesTest {
    private static final String ONE_PLANE = "'planes': [{'id': 'p', 'type': 'group', 'parallax': 0.9}],";

    /** Of 255, in any channel. */
    private static final int ROUNDING = 3;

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
    void everyFrameLooksAsItsPropsWould(String someProps) {
        String dusk = "'moods': [{'id': 'dusk', 'ambient': '#8090c0'}],";

        assertPlaysAsUnbaked(collage(900, someProps, dusk));
        assertPlaysAsUnbaked(scatter(900, i -> "", someProps, dusk + Studio.hero(100, 150) + ", "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'opacity': 0.5",
                "'when': ['on']",
                "'unlit': true",
                "'at': [0.5, 0]",
                "'drift': [40, 0]",
                "'front': true",
                "'blend': 'add'"
            })
    void planesThatMayShareTilesLookAsTheyWouldApart(String secondPlane) {
        assertPlaysAsUnbaked(
                twoPlanes("'parallax': 0.9", secondPlane, "'moods': [{'id': 'dusk', 'ambient': '#8090c0'}],"));
    }

    @Test
    void planesThatMoveTogetherShareTiles() {
        new Composer(twoPlanes("'parallax': 0.9", "'at': [7, 3]", "")).compose(playing, list);

        assertThat(owners()).containsExactly("p");
    }

    @Test
    void aLampAndAMoodThatComeLightTilesAsTheyWouldTheirQuads() {
        String keys = "'moods': [{'id': 'night', 'when': ['on'], 'ambient': '#405080'}, {'id': 'day'}],"
                + "'lights': [{'id': 'lamp', 'when': ['on'], 'at': [330, 120], 'radius': 90, 'intensity': 2}],";

        assertPlaysAsUnbaked(twoPlanes("'parallax': 1", "'at': [0, 0]", keys));
        assertPlaysAsUnbaked(scatter(900, i -> "", "'opacity': 1", keys));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'plane': 'p', ", ""})
    void aRepaintedPictureAndAnEditShowInTheNextFrame(String plane) {
        World world = scatter(600, i -> plane, "'opacity': 1", plane.isEmpty() ? "" : ONE_PLANE);
        Composer game = new Composer(world);
        settle(game);

        Bitmap repainted = leaf();
        Arrays.setAll(repainted.pixels(), i -> repainted.pixels()[i] & 0xffff0000);
        studio.picture("leaf.png", repainted).assets.forget(Studio.path("leaf.png"));
        world.reloadAssets();
        game.compose(playing, list);
        assertThat(difference(list, Studio.frame(world))).isLessThanOrEqualTo(ROUNDING);

        settle(game);
        world.update(world.scene().withSmooth(false));
        game.compose(playing, list);
        assertThat(difference(list, Studio.frame(world))).isLessThanOrEqualTo(ROUNDING);
    }

    @Test
    void theFirstFrameIsBakedWholeAndAJumpIsCaughtUpWithOverSeveral() {
        World world = scatter(3000, 2, i -> "'plane': 'p', ", "'opacity': 1", ONE_PLANE);
        Composer game = new Composer(world);

        game.compose(playing, list);
        assertThat(owners()).containsExactly("p");

        world.camera().holdAt(2000, 0);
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
        for (int frame = 0; frame < 32; frame++) {
            game.compose(playing, list);
        }
    }

    /** The camera moves, any hero walks, and the flag {@code on} is set half way. */
    private void assertPlaysAsUnbaked(World world) {
        Composer game = new Composer(world);
        boolean baked = false;
        for (int frame = 0; frame < 48; frame++) {
            world.camera().holdAt(7 * frame, 0);
            world.flags().replaceWith(frame >= 12 ? List.of("on") : List.of());
            Walker hero = world.actor("hero");
            if (hero != null) {
                hero.placeAt(new Spot(new Point(100 + 15 * frame, 150), 0));
            }
            world.tick();
            game.compose(playing, list);
            baked |= !tiles().isEmpty();
            if (frame % 6 == 0) {
                assertThat(difference(list, Studio.frame(world)))
                        .as("frame %d", frame)
                        .isLessThanOrEqualTo(ROUNDING);
            }
        }
        assertThat(baked).isTrue();
    }

    private World collage(int width, String someRiders, String keys) {
        return scatter(width, i -> "'plane': 'p', ", someRiders, keys + ONE_PLANE);
    }

    private World twoPlanes(String both, String second, String keys) {
        String planes = "'planes': [{'id': 'p', 'type': 'group', %s}, {'id': 'q', 'type': 'group', %s, %s}],"
                .formatted(both, both, second);
        return scatter(900, i -> i % 3 == 0 ? "'plane': 'q', " : "'plane': 'p', ", "'opacity': 1", keys + planes);
    }

    private World scatter(int width, IntFunction<String> plane, String someProps, String keys) {
        return scatter(width, 10, plane, someProps, keys);
    }

    /** A prop for each {@code spacing} pixels of its width, of which every fortieth has more keys. */
    private World scatter(int width, int spacing, IntFunction<String> plane, String someProps, String keys) {
        Random random = new Random(5);
        String props = IntStream.range(0, width / spacing)
                .mapToObj(i -> "{'id': 'r%d', %s'image': 'leaf.png', 'at': [%d, %d], 'scale': %s, 'rotation': %d%s}"
                        .formatted(
                                i,
                                plane.apply(i),
                                random.nextInt(width),
                                random.nextInt(200),
                                0.7 + random.nextInt(20) / 10.0,
                                i % 2 * random.nextInt(360),
                                i % 40 == 39 ? ", " + someProps : ""))
                .collect(Collectors.joining(", "));
        return studio.world(keys
                + "'view': [508, 254], 'size': [%d, 254], 'smooth': true, 'background': '#305070', ".formatted(width)
                + "'props': [" + props + "]");
    }

    private List<Bitmap> tiles() {
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.get(i).bitmap)
                .filter(bitmap -> bitmap != null && bitmap.isLive() && bitmap.width() == TileBaker.SIDE)
                .toList();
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

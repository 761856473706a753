package dev.groundline.wang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Region;
import dev.groundline.scene.Seeded;
import dev.groundline.wang.LayoutFinder.FoundLayout;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayoutFinderTest {
    private static final int SIDE = 16;
    private static final Region SHEET = new Region(0, 0, 15, 9);
    private static final CellIndex AT = new CellIndex(2, 1);

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource(
            names = {"BLOCK", "INNER_CORNERS"},
            mode = EnumSource.Mode.EXCLUDE)
    void aLayoutIsFoundAmongOtherTiles(WangLayout layout) {
        assertThat(new LayoutFinder(sheet(layout, 0), null).in(SHEET))
                .containsExactly(new FoundLayout(layout, AT, true));
        assertThat(new LayoutFinder(sheet(layout, 0xffc0a060), null).in(SHEET))
                .containsExactly(new FoundLayout(layout, AT, false));
    }

    @Test
    void aPlainBlockIsFoundOnlyWhereItIsPointedOut() {
        LayoutFinder finder = new LayoutFinder(sheet(WangLayout.BLOCK, 0), null);

        assertThat(finder.in(SHEET)).isEmpty();
        assertThat(finder.in(new Region(2, 1, 3, 3))).containsExactly(new FoundLayout(WangLayout.BLOCK, AT, true));
    }

    @Test
    void aBlockFindsItsInnerCornersAnywhereOnTheSheet() {
        CellIndex far = new CellIndex(9, 6);
        Map<CellIndex, Integer> tiles = WangLayout.BLOCK.tilesAt(AT);
        tiles.putAll(WangLayout.INNER_CORNERS.tilesAt(far));

        assertThat(new LayoutFinder(sheet(tiles, 0xffc0a060), null).in(SHEET))
                .singleElement()
                .isEqualTo(new FoundLayout(WangLayout.BLOCK, AT, false, far))
                .satisfies(
                        found -> assertThat(found.toSet("set", "grass", "sand").tiles())
                                .hasSize(13)
                                .containsEntry("J7", "0 1 0 2 0 1 0 1"));
    }

    @Test
    void cornersAreReadInAnyArrangementButNotFromOtherTiles() {
        for (int outside : new int[] {0, 0xffc0a060}) {
            LayoutFinder finder = new LayoutFinder(sheet(WangLayout.CORNERS_16, outside), null);

            assertThat(finder.readCorners(new Region(2, 1, 4, 4), "set", "grass", "sand"))
                    .contains(new FoundLayout(WangLayout.CORNERS_16, AT, outside == 0).toSet("set", "grass", "sand"));
            assertThat(finder.readCorners(new Region(7, 1, 5, 5), "set", "grass", "sand"))
                    .isEmpty();
        }
    }

    /** A grainy green terrain on {@code outside}, among tiles of any colour. */
    private Function<CellIndex, Bitmap> sheet(WangLayout layout, int outside) {
        return sheet(layout.tilesAt(AT), outside);
    }

    private Function<CellIndex, Bitmap> sheet(Map<CellIndex, Integer> sums, int outside) {
        return at -> {
            Integer sum = sums.get(at);
            int[] pixels = new int[SIDE * SIDE];
            Arrays.fill(pixels, 0xff000000 | (int) Seeded.hash(at.row(), at.column()));
            for (int i = 0; sum != null && i < pixels.length; i++) {
                // Each ninth of a tile is one of its places.
                int place = "701682543".charAt(i / SIDE * 3 / SIDE * 3 + i % SIDE * 3 / SIDE) - '0';
                pixels[i] = WangLayout.isInside(sum, place) ? 0xff306020 + 0x010101 * random.nextInt(40) : outside;
            }
            return new Bitmap(SIDE, SIDE, pixels);
        };
    }
}

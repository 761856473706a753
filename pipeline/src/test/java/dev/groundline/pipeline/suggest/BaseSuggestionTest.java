package dev.groundline.pipeline.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.Pictures;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class BaseSuggestionTest {
    @Test
    void aTreeStandsOnItsTrunkAndNotOnItsShadowOrPadding() {
        BaseSuggestion tree = suggest((x, y) ->
                y < 50 || (y < 100 && x >= 50 && x < 70) ? Pictures.GREEN : y >= 90 && y < 110 ? 0x60000000 : 0);
        assertThat(tree.baseline()).isEqualTo(new Baseline.Flat(100));
        assertThat(Bounds.of(tree.footprint())).isEqualTo(new Bounds(50, 93, 70, 100));
    }

    @Test
    void aFenceGetsASlopeAlongItsPosts() {
        BaseSuggestion fence = suggest((x, y) -> {
            int foot = 60 + x / 3;
            return y > foot - 40 && y < (x % 28 < 8 ? foot : foot - 20) ? Pictures.RED : 0;
        });
        assertThat(fence.baseline().yAt(15)).isCloseTo(65, within(2.0));
        assertThat(fence.baseline().yAt(105)).isCloseTo(95, within(2.0));
    }

    @Test
    void aLopsidedRoundRockStaysFlat() {
        BaseSuggestion rock = suggest((x, y) -> Math.hypot(x - 60, (y - 60 - x / 6.0) * 2) < 55 ? Pictures.RED : 0);
        assertThat(rock.baseline()).isInstanceOf(Baseline.Flat.class);
    }

    @Test
    void ghostsAndSpecksHaveABaseButAClearPictureHasNone() {
        assertThat(suggest((x, y) -> y < 30 ? 0x40ffffff : 0).baseline()).isEqualTo(new Baseline.Flat(30));
        assertThat(suggest((x, y) -> x == 3 && y == 4 ? Pictures.RED : 0).baseline())
                .isEqualTo(new Baseline.Flat(5));
        assertThat(BaseSuggestion.of(Frame.of(Pictures.solid(3, 3, 0)))).isEmpty();
    }

    private static BaseSuggestion suggest(IntBinaryOperator colour) {
        return BaseSuggestion.of(Cropping.trim(Frame.of(Pictures.draw(120, 130, colour))))
                .orElseThrow();
    }
}

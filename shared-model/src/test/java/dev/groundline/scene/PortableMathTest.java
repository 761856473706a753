package dev.groundline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The JDK's own results are the ones that released scenes were made with. */
class PortableMathTest {
    private static final double[] EDGES = {
        0,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        0.3,
        0.5,
        0.78125,
        1.5,
        2.5,
        0x1p52,
        1e18,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    @Test
    void sineAndCosineAreStrictMaths() {
        assertThat(samples()
                        .filter(angle -> !isSame(angle, PortableMath.sin(angle), StrictMath.sin(angle))
                                || !isSame(angle, PortableMath.cos(angle), StrictMath.cos(angle))))
                .isEmpty();
        assertSame(PortableMath::toRadians, Math::toRadians);
    }

    @Test
    void roundsAsTheJdkDoes() {
        assertSame(value -> (double) PortableMath.round(value), value -> (double) Math.round(value));
        assertSame(PortableMath::rint, Math::rint);
    }

    @Test
    void remaindersAreExact() {
        for (double divisor : new double[] {360, -0.1, 0, Double.POSITIVE_INFINITY}) {
            assertSame(value -> PortableMath.remainder(value, divisor), value -> value % divisor);
        }
    }

    @Test
    void readsTheNearestDouble() {
        assertThat(samples()
                        .filter(Double::isFinite)
                        .filter(value -> Double.compare(PortableMath.parse(Double.toString(value)), value + 0.0) != 0))
                .isEmpty();
        for (String text : List.of("9007199254740993", "1e400", "-1e-400", "1e99999999999", "1e-999999999")) {
            assertThat(Double.valueOf(PortableMath.parse(text)))
                    .isEqualTo(Double.valueOf(Double.parseDouble(text) + 0.0));
        }
        assertThatThrownBy(() -> PortableMath.parse("one")).isInstanceOf(NumberFormatException.class);
    }

    @Test
    void splitMixDrawsWhatSplittableRandomDoes() {
        for (int seed = -200; seed < 200; seed++) {
            SplitMix ours = new SplitMix(seed);
            SplittableRandom theirs = new SplittableRandom(seed);
            for (int limit : new int[] {-6, 1, 9, 1000, 1_500_000_000}) {
                assertThat(ours.nextInt(-7, limit)).isEqualTo(theirs.nextInt(-7, limit));
            }
            assertThat(ours.nextInt(0, 3)).isEqualTo(theirs.nextInt(3));
        }
    }

    private static boolean isSame(double angle, double ours, double strict) {
        return Double.compare(ours, strict) == 0
                || (Math.abs(angle) > 0x1p18 * Math.PI && Math.abs(ours - strict) <= 2 * Math.ulp(strict));
    }

    private static void assertSame(DoubleUnaryOperator ours, DoubleUnaryOperator jdk) {
        assertThat(samples().filter(value -> Double.compare(ours.applyAsDouble(value), jdk.applyAsDouble(value)) != 0))
                .isEmpty();
    }

    /** Numbers of every size, and those at and beside the places where a method changes its course. */
    private static DoubleStream samples() {
        Random random = new Random(1);
        DoubleStream anySize = random.doubles(20_000).map(unit -> Math.scalb(unit, random.nextInt(-30, 60)));
        DoubleStream eighths = IntStream.range(0, 2000)
                .mapToDouble(i -> (i < 200 ? i : random.nextInt(2_000_000)) * Math.PI / 4)
                .flatMap(angle ->
                        DoubleStream.of(angle, angle + Math.scalb(random.nextGaussian(), -random.nextInt(15, 45))));
        return List.of(DoubleStream.of(EDGES), anySize, random.doubles(10_000, 0, 7), eighths).stream()
                .flatMapToDouble(values -> values)
                .flatMap(value -> DoubleStream.of(value, -value, Math.nextUp(value), Math.nextDown(value)))
                .filter(value -> Math.abs(value) != Double.MAX_VALUE);
    }
}

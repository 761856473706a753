package dev.groundline.scene;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Sine and cosine by the method of fdlibm, which {@link StrictMath} is specified by: whole quarter turns are taken off
 * the angle, and a polynomial gives the rest. The order of every operation decides the last bit, so none may move.
 */
final class SineWave {
    /** A quarter turn in three parts of 33 bits, whose small multiples are exact. */
    private static final double[] QUARTER = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69};

    /** What is left of a quarter turn after each of those parts. */
    private static final double[] QUARTER_REST = {0x1.0b4611a626331p-34, 0x1.3198a2e037073p-69, 0x1.b839a252049c1p-104};

    private static final String QUARTER_DIGITS =
            "1.5707963267948966192313216916397514420985846996875529104874722961539";

    private SineWave() {}

    /** The sine of an angle that is not negative, moved on by whole quarter turns. */
    static double at(double angle, int quarters) {
        int top = topBits(angle);
        if (top <= topBits(Math.PI / 4)) {
            return quarters == 0 ? sin(angle) : cos(angle, 0);
        } else if (top > topBits(0x1p19 * Math.PI / 2)) {
            return Double.isFinite(angle) ? atLarge(angle, quarters) : Double.NaN;
        }
        int turns = (int) (angle * (2 / Math.PI) + 0.5);
        double rest = angle - turns * QUARTER[0];
        double excess = turns * QUARTER_REST[0];
        // Close to a multiple, leading bits cancel, and further parts of the quarter turn make up for them.
        if (turns >= 32 || top == topBits(turns * (Math.PI / 2))) {
            for (int part = 1; part <= Math.min(2, turns) && bitsLost(top, rest - excess) > 33 * part - 17; part++) {
                double before = rest;
                double taken = turns * QUARTER[part];
                rest = before - taken;
                excess = turns * QUARTER_REST[part] - (before - rest - taken);
            }
        }
        double head = rest - excess;
        return inQuadrant(turns + quarters, head, rest - head - excess);
    }

    private static double atLarge(double angle, int quarters) {
        BigDecimal quarter = new BigDecimal(QUARTER_DIGITS);
        BigDecimal exact = new BigDecimal(angle);
        BigDecimal turns = exact.divide(quarter, 0, RoundingMode.HALF_UP);
        BigDecimal rest = exact.subtract(turns.multiply(quarter));
        double head = rest.doubleValue();
        return inQuadrant(
                turns.intValue() + quarters,
                head,
                rest.subtract(new BigDecimal(head)).doubleValue());
    }

    /** The angle is {@code head + tail}, and within an eighth of a turn from the quadrant's axis. */
    private static double inQuadrant(int quadrant, double head, double tail) {
        double value = (quadrant & 1) == 0 ? sin(head, tail) : cos(head, tail);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sin(double x) {
        double square = x * x;
        return x + square * x * (-0x1.5555555555549p-3 + square * sinSeries(square));
    }

    private static double sin(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        double square = x * x;
        double cube = square * x;
        return x - (square * (0.5 * tail - cube * sinSeries(square)) - tail - cube * -0x1.5555555555549p-3);
    }

    /** The terms from the fifth power on. */
    private static double sinSeries(double square) {
        double sum = -0x1.ae5e68a2b9cebp-26 + square * 0x1.5d93a5acfd57cp-33;
        sum = 0x1.71de357b1fe7dp-19 + square * sum;
        sum = -0x1.a01a019c161d5p-13 + square * sum;
        return 0x1.111111110f8a6p-7 + square * sum;
    }

    private static double cos(double x, double tail) {
        double square = x * x;
        double sum = 0x1.1ee9ebdb4b1c4p-29 + square * -0x1.8fae9be8838d4p-37;
        sum = -0x1.27e4f809c52adp-22 + square * sum;
        sum = 0x1.a01a019cb159p-16 + square * sum;
        sum = -0x1.6c16c16c15177p-10 + square * sum;
        sum = square * (0x1.555555555554cp-5 + square * sum);
        // Moving an exact amount from both terms of 1 - x*x/2 keeps the subtraction's rounding error small.
        int top = topBits(Math.abs(x));
        double moved = top < topBits(0.3)
                ? 0
                : top > topBits(0.78125) ? 0.28125 : Double.longBitsToDouble((long) top << 32) / 4;
        return 1 - moved - (0.5 * square - moved - (square * sum - x * tail));
    }

    private static int bitsLost(int angleTop, double reduced) {
        return (angleTop >> 20) - (topBits(Math.abs(reduced)) >> 20);
    }

    /** The sign, the exponent and the first 20 bits of the fraction. */
    private static int topBits(double value) {
        return (int) (Double.doubleToRawLongBits(value) >> 32);
    }
}

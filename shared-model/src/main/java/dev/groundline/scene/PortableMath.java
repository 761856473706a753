package dev.groundline.scene;

import java.math.BigDecimal;

/**
 * The sums that a browser's Java does differently from the JVM's, made of operations that IEEE 754 fixes. Each gives
 * the bits that its namesake gives on the JVM, on every platform. {@code floor}, {@code ceil} and {@code sqrt} are
 * exact everywhere, and are taken from {@link Math}.
 */
public final class PortableMath {
    private PortableMath() {}

    /** As {@link StrictMath#sin} within 2^17 turns of zero. From there to 10^18 radians, it may be 2 ulps from it. */
    public static double sin(double radians) {
        return Math.copySign(1, radians) * SineWave.at(Math.abs(radians), 0);
    }

    /** As {@link StrictMath#cos}, in the same range as {@link #sin}. */
    public static double cos(double radians) {
        return SineWave.at(Math.abs(radians), 1);
    }

    /** As {@link Math#toRadians}. */
    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    /** As {@link Math#round(double)}: halves go up. */
    public static long round(double value) {
        double floor = Math.floor(value);
        return (long) (value - floor >= 0.5 ? floor + 1 : floor);
    }

    /** As {@link Math#rint}: halves go to the even side. */
    public static double rint(double value) {
        // From 2^52 up, a double has no bits for a fraction, so the addition itself rounds.
        double size = Math.abs(value);
        return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, value) : value;
    }

    /** As {@code dividend % divisor}. */
    public static double remainder(double dividend, double divisor) {
        double rest = Math.abs(dividend);
        double unit = Math.abs(divisor);
        if (!Double.isFinite(rest) || !(unit > 0)) {
            return Double.NaN;
        }
        // Long division in binary. Each subtraction is exact, since the rest is less than twice the multiple.
        double multiple = unit;
        while (2 * multiple <= rest) {
            multiple *= 2;
        }
        for (; rest >= unit; multiple /= 2) {
            rest -= rest >= multiple ? multiple : 0;
        }
        return Math.copySign(rest, dividend);
    }

    /**
     * The double nearest to a decimal. Minus zero is read as zero.
     *
     * @throws NumberFormatException where the text is not a decimal
     */
    public static double parse(String decimal) {
        try {
            return new BigDecimal(decimal).doubleValue() + 0.0;
        } catch (NumberFormatException e) {
            // Where the exponent overflows an int, the value is zero or infinite on any platform.
            return Double.parseDouble(decimal) + 0.0;
        }
    }
}

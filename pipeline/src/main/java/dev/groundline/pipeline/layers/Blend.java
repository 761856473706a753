package dev.groundline.pipeline.layers;

/** How a layer mixes with what is under it. The formulas are those of the W3C's Compositing and Blending. */
public enum Blend {
    NORMAL,
    /** For a group whose layers mix with what is under the group, as though they were not grouped. */
    PASS_THROUGH,
    /** Paints only where there is paint already. */
    INHERIT_ALPHA,
    /** Keeps what is under its paint, and clears the rest. */
    STENCIL,
    ERASE,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOUR_DODGE,
    COLOUR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    ADDITION,
    SUBTRACT,
    DIVIDE,
    LINEAR_BURN;

    /** Whether a layer in this mode looks the same when it is drawn as a picture of its own. */
    boolean isPlain() {
        return this == NORMAL || this == PASS_THROUGH;
    }

    /** Mixes one channel of two solid colours, each from 0 to 1. */
    double mix(double under, double over) {
        return switch (this) {
            case NORMAL, PASS_THROUGH, INHERIT_ALPHA, STENCIL, ERASE -> over;
            case MULTIPLY -> under * over;
            case SCREEN -> under + over - under * over;
            case OVERLAY -> hardLight(over, under);
            case DARKEN -> Math.min(under, over);
            case LIGHTEN -> Math.max(under, over);
            case COLOUR_DODGE -> quotient(under, 1 - over);
            case COLOUR_BURN -> 1 - quotient(1 - under, over);
            case HARD_LIGHT -> hardLight(under, over);
            case SOFT_LIGHT -> softLight(under, over);
            case DIFFERENCE -> Math.abs(under - over);
            case EXCLUSION -> under + over - 2 * under * over;
            case ADDITION -> Math.min(1, under + over);
            case SUBTRACT -> Math.max(0, under - over);
            case DIVIDE -> quotient(under, over);
            case LINEAR_BURN -> Math.max(0, under + over - 1);
        };
    }

    private static double quotient(double dividend, double divisor) {
        return dividend == 0 ? 0 : Math.min(1, dividend / divisor);
    }

    private static double hardLight(double base, double light) {
        return light <= 0.5 ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
    }

    private static double softLight(double base, double light) {
        double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        return base + (2 * light - 1) * (light <= 0.5 ? base * (1 - base) : brightest - base);
    }
}

package dev.groundline.pipeline.layers;

import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a layer mixes with what is under it. Where the W3C's Compositing and Blending has a mode, the formula is that one. */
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
    LINEAR_BURN,
    VIVID_LIGHT,
    LINEAR_LIGHT,
    PIN_LIGHT,
    HUE,
    SATURATION,
    COLOUR,
    LUMINOSITY;

    /** The same mode in a scene, or null where a scene has none. */
    @Nullable
    BlendMode inScene() {
        return switch (this) {
            case NORMAL, PASS_THROUGH -> BlendMode.NORMAL;
            case INHERIT_ALPHA, STENCIL, ERASE, SUBTRACT, DIVIDE, LINEAR_BURN, VIVID_LIGHT, LINEAR_LIGHT, PIN_LIGHT ->
                null;
            case ADDITION -> BlendMode.ADD;
            default -> BlendMode.valueOf(name().replace("COLOUR", "COLOR"));
        };
    }

    /** The mode in a scene that looks most like this one. */
    BlendMode nearestInScene() {
        return Objects.requireNonNull(nearest().inScene());
    }

    /** This mode, or else the one most like it that a scene has too. */
    Blend nearest() {
        return switch (this) {
            case SUBTRACT -> DIFFERENCE;
            case LINEAR_BURN -> MULTIPLY;
            case VIVID_LIGHT, LINEAR_LIGHT, PIN_LIGHT -> HARD_LIGHT;
            default -> inScene() == null ? NORMAL : this;
        };
    }

    /** Whether a layer in this mode looks the same when it is drawn as a picture of its own. */
    boolean isPlain() {
        return this == NORMAL || this == PASS_THROUGH;
    }

    /** Mixes two solid colours. */
    Rgb mix(Rgb under, Rgb over) {
        return switch (this) {
            case HUE -> over.withSaturation(under.saturation()).withLuminosity(under.luminosity());
            case SATURATION -> under.withSaturation(over.saturation()).withLuminosity(under.luminosity());
            case COLOUR -> over.withLuminosity(under.luminosity());
            case LUMINOSITY -> under.withLuminosity(over.luminosity());
            default ->
                new Rgb(mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue()));
        };
    }

    /** For the modes that take each channel by itself. */
    private double mix(double under, double over) {
        return switch (this) {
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
            case VIVID_LIGHT -> over <= 0.5 ? COLOUR_BURN.mix(under, 2 * over) : COLOUR_DODGE.mix(under, 2 * over - 1);
            case LINEAR_LIGHT -> Pixels.clamp(under + 2 * over - 1, 0, 1);
            case PIN_LIGHT -> Pixels.clamp(under, 2 * over - 1, 2 * over);
            default -> over;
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

package dev.groundline.pipeline.layers;

import dev.groundline.raster.Blending;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import java.util.EnumMap;
import java.util.Map;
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

    /** {@link #inScene} for each mode, since it is asked for every pixel. */
    private static final Map<Blend, @Nullable BlendMode> IN_SCENE = new EnumMap<>(Blend.class);

    static {
        for (Blend blend : values()) {
            IN_SCENE.put(blend, blend.inScene());
        }
    }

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

    /** Mixes two solid colours, each as blue, green and red from 0 to 1. */
    double[] mix(double[] under, double[] over) {
        BlendMode standard = IN_SCENE.get(this);
        if (standard == null) {
            return new double[] {mix(under[0], over[0]), mix(under[1], over[1]), mix(under[2], over[2])};
        }
        double[] mixed = new double[3];
        Blending.mix(standard, under, over, mixed);
        return mixed;
    }

    /** For the modes that only paint programs have. Each takes each channel by itself. */
    private double mix(double under, double over) {
        return switch (this) {
            case SUBTRACT -> Math.max(0, under - over);
            case DIVIDE -> under == 0 ? 0 : Math.min(1, under / over);
            case LINEAR_BURN -> Math.max(0, under + over - 1);
            case VIVID_LIGHT ->
                over <= 0.5
                        ? Blending.separable(BlendMode.COLOR_BURN, under, 2 * over)
                        : Blending.separable(BlendMode.COLOR_DODGE, under, 2 * over - 1);
            case LINEAR_LIGHT -> Pixels.clamp(under + 2 * over - 1, 0, 1);
            case PIN_LIGHT -> Pixels.clamp(under, 2 * over - 1, 2 * over);
            default -> over;
        };
    }
}

package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The keys that change how props, planes, actors and tiles are painted, in the order in which they apply. A null key is
 * one that is left out.
 */
@RecordBuilder
public record Appearance(
        @Key(value = "Corrects brightness, contrast, saturation and hue.", section = Section.FILTERS) @Nullable
                Grade grade,
        @Key(
                        value = "The standard deviation of a Gaussian blur, in pixels.",
                        implied = "0",
                        min = 0,
                        max = 256,
                        unit = Unit.PIXELS,
                        section = Section.FILTERS)
                @Nullable
                Double blur,
        @Key(value = "Multiplies the colour.", implied = "\"#ffffff\"", section = Section.SHOWING) @Nullable Rgba tint,
        @Key(
                        value = "From 0, unseen, to 1, solid.",
                        implied = "1",
                        min = 0,
                        max = 1,
                        unit = Unit.RATIO,
                        section = Section.SHOWING)
                @Nullable
                Double opacity,
        @Key(value = "How it mixes with what is under it.", implied = "\"normal\"", section = Section.SHOWING) @Nullable
                BlendMode blend,
        @Key(
                        value =
                                "Whether it is filtered when it is scaled or rotated. Otherwise its pixels stay square.",
                        absent = "the scene's",
                        section = Section.FILTERS)
                @Nullable
                Boolean smooth)
        implements AppearanceBuilder.With {
    public static final Appearance DEFAULT = new Appearance(null, null, null, null, null, null);

    /** Its opacity, whether or not it gives one, times its tint's. */
    public double alpha() {
        return (opacity == null ? 1 : opacity) * (tint == null ? 1 : tint.alpha() / 255.0);
    }

    /** Whether it is filtered, given whether what holds it is. */
    public boolean isSmooth(boolean inherited) {
        return smooth == null ? inherited : smooth;
    }

    /** Whether it mixes with what is under it in any mode but the normal one. */
    public boolean blends() {
        return blend != null && blend != BlendMode.NORMAL;
    }

    /** As {@link BlendMode#glows}. */
    public boolean glows() {
        return blend != null && blend.glows();
    }

    /** Whether a solid pixel with this look still hides what is under it. */
    public boolean staysSolid() {
        return alpha() == 1 && deviation() == 0 && !blends();
    }

    /** Its blur, whether or not it gives one. */
    public double deviation() {
        return blur == null ? 0 : blur;
    }

    Appearance withoutDefaults() {
        Appearance brief = new Appearance(
                grade,
                Overrides.unless(0.0, blur),
                Overrides.unless(Rgba.WHITE, tint),
                Overrides.unless(1.0, opacity),
                Overrides.unless(BlendMode.NORMAL, blend),
                smooth);
        return brief.equals(DEFAULT) ? DEFAULT : brief;
    }
}

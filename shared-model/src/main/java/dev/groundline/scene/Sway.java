package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Leaning in the wind, as a function of time and place. */
@RecordBuilder
public record Sway(
        @Key(value = "How far the top leans each way, in pixels.", min = 0, max = 1000, unit = Unit.PIXELS)
                double amount,
        @Key(value = "Seconds for one swing there and back.", min = 0.1, max = 3600, unit = Unit.SECONDS) double period)
        implements SwayBuilder.With {
    public static final Sway DEFAULT = new Sway(6, 3);
}

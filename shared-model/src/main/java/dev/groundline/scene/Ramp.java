package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Continuous scaling of actors with depth: linear between two marks, and level beyond them. */
@RecordBuilder
public record Ramp(
        @Key(value = "The upper mark.", required = true) Mark far,
        @Key(value = "The lower mark.", required = true) Mark near,
        @Inline Notes notes)
        implements RampBuilder.With {
    public static final Ramp DEFAULT =
            new Ramp(new Mark(300, 0.6, Notes.DEFAULT), new Mark(560, 1, Notes.DEFAULT), Notes.DEFAULT);

    /** A depth and the scale there. */
    @RecordBuilder
    public record Mark(
            @Key(value = "The height of the actor's feet.", required = true, unit = Unit.PIXELS_Y) double y,
            @Key(
                            value = "The actor's size and speed there.",
                            required = true,
                            min = 0.001,
                            max = 100,
                            unit = Unit.RATIO)
                    double scale,
            @Inline Notes notes)
            implements RampMarkBuilder.With {
        public static final Mark DEFAULT = new Mark(0, 1, Notes.DEFAULT);
    }

    public double scaleAt(double depth) {
        double way = near.y == far.y ? (depth < near.y ? 0 : 1) : (depth - far.y) / (near.y - far.y);
        return way <= 0 ? far.scale : way >= 1 ? near.scale : far.scale + way * (near.scale - far.scale);
    }
}

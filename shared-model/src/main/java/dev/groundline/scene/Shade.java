package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A polygon of ground that tints the actors who stand on it, as a painted shadow would. */
@RecordBuilder
public record Shade(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "Its corners.", required = true, minItems = 3, unit = Unit.PIXELS) List<Point> points,
        @Key("Multiplies the colour of an actor whose feet are inside.") Rgba tint,
        @Key(
                        value = "How far inside the edge the tint reaches its full strength, in pixels.",
                        min = 0,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS)
                double feather,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
        @Key(WHEN) Condition when,
        @Inline Notes notes)
        implements Identified, ShadeBuilder.With {
    public static final Shade DEFAULT =
            new Shade("", List.of(), new Rgba(0xff8c94b3), 0, null, Condition.ALWAYS, Notes.DEFAULT);

    public Shade {
        points = List.copyOf(points);
    }
}
